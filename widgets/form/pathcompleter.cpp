#include "widgets/form/pathcompleter.h"

#include "model/project/namedfiles.h"

#include <QAbstractItemView>

namespace capsule {

PathCompleter::PathCompleter(const Document &document)
    : m_document(document)
{
}

void PathCompleter::offerIn(FieldEdit *field)
{
    m_typed = pathBeingTyped(QStringView(field->value()).left(field->textCursor().position()));
    const QStringList paths = pathsStartingWith(m_document.project(), m_typed);
    if (paths.isEmpty()) {
        if (m_completer)
            m_completer->popup()->hide();
        return;
    }
    if (!m_completer) {
        m_completer = std::make_unique<QCompleter>(&m_paths);
        m_completer->popup()->installEventFilter(this);
        connect(m_completer.get(), qOverload<const QString &>(&QCompleter::activated), this, &PathCompleter::complete);
    }
    m_paths.setStringList(paths);
    m_completer->setWidget(field);
    m_completer->setCompletionPrefix(m_typed);
    QRect place = field->cursorRect();
    place.setWidth(m_completer->popup()->sizeHintForColumn(0) + 30);
    m_completer->complete(place);
}

void PathCompleter::complete(const QString &path)
{
    m_completer->popup()->hide();
    if (auto *field = qobject_cast<FieldEdit *>(m_completer->widget()))
        field->insertPlainText(path.sliced(m_typed.size()));
}

// QCompleter would hand these keys to the field first.
bool PathCompleter::eventFilter(QObject *, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (!key)
        return false;
    const QModelIndex chosen = m_completer->popup()->currentIndex();
    if (key->key() == Qt::Key_Tab || (isEnter(key) && chosen.isValid())) {
        complete(chosen.isValid() ? chosen.data().toString() : m_paths.stringList().first());
        return true;
    }
    if (key->key() != Qt::Key_Up && key->key() != Qt::Key_Down && key->key() != Qt::Key_Escape
        && (key->text().isEmpty() || isEnter(key)) && key->key() != Qt::Key_Shift)
        m_completer->popup()->hide();
    return false;
}

} // namespace capsule
