#pragma once

#include "widgets/form/formfocus.h"

#include <functional>

namespace capsule {

/// What can be done with a whole section. It lives as long as its form, on the GUI thread.
class FormSections : public QObject {
    Q_OBJECT

public:
    FormSections(FormRows &rows, FormFocus &focus, Document &document);

    /// One that the format names, where the format has it.
    void addTitled(const QString &title);
    void askToAddAfter(qsizetype section);
    void askToRename(qsizetype section);
    bool isFolded(qsizetype section) const;
    void toggleFold(qsizetype section);
    void move(qsizetype section, int direction);
    void remove(qsizetype section);

private:
    void askForTitle(const QString &action, const QString &title, const std::function<void(const QString &)> &use);
    /// The cursor goes to the section, which stays folded if it is.
    void applyToSection(const PlacedEdits &placed, bool isFolded);

    FormRows &m_rows;
    FormFocus &m_focus;
    Document &m_document;
};

} // namespace capsule
