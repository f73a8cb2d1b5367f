#pragma once

#include "model/document/document.h"
#include "widgets/textedit/fieldedit.h"

#include <QCompleter>
#include <QStringListModel>

namespace capsule {

/// Offers the project's files while a path is typed after a backtick. Tab takes the first; Enter only one that was
/// chosen with the arrow keys, so that typing on is never disturbed. The document must outlive it.
class PathCompleter : public QObject {
    Q_OBJECT

public:
    explicit PathCompleter(const Document &document);

    /// After each edit of a field.
    void offerIn(FieldEdit *field);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void complete(const QString &path);

    const Document &m_document;
    QStringListModel m_paths;
    std::unique_ptr<QCompleter> m_completer; ///< Made when first needed.
    QString m_typed;
};

} // namespace capsule
