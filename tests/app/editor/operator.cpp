#include "tests/app/editor/operator.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMenu>
#include <QTest>

namespace capsule::test {

QByteArray sampleCapsule(const QString &commit)
{
    return QString(R"(# Capsule

Current as of commit %1.

## Mission line

Ship the importer.

## Decision ledger

- Use CSV — the bank exports nothing else
- Parse in one pass — files reach 2 GB

## Open loops

None.

## Dead ends

- SQLite as a buffer — writes took 40 s

## Convention deltas

None.

## State facts

- Staging is stubbed.

## Next actions

1. Run `make check`.
2. Tag the release.
)")
        .arg(commit.left(7))
        .toUtf8();
}

Operator::Operator()
    : firstCommit(project.commitFile("src/main.c", "int main;\n"))
{
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void Operator::open(const QString &name)
{
    QVERIFY(window.area().open(project.path(name)).has_value());
    settle();
}

void Operator::commitAndOpen(const QByteArray &capsule, const QString &name)
{
    project.commitFile(name, capsule, "Write the capsule");
    open(name);
}

// Not by the clock, or each key would cost the second for which a draft is put off.
bool Operator::endNextDelay()
{
    QList<QTimer *> timers = window.findChildren<QTimer *>();
    timers.removeIf([](const QTimer *timer) { return !timer->isActive() || !timer->isSingleShot(); });
    if (timers.isEmpty())
        return false;
    QTimer *next = std::ranges::min(timers, {}, &QTimer::remainingTime);
    QTimerEvent timeout(next->timerId());
    QCoreApplication::sendEvent(next, &timeout);
    return true;
}

void Operator::settle()
{
    // One job's result can start the next, by way of a timer.
    const QDeadlineTimer deadline(20'000);
    const auto isQuiet = [&] {
        for (int quietTurns = 0; quietTurns <= 2;) {
            if (Job::isAnyRunning() || deadline.hasExpired())
                return false;
            quietTurns = endNextDelay() ? 0 : quietTurns + 1;
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        return !Job::isAnyRunning();
    };
    QVERIFY(QTest::qWaitFor(isQuiet, deadline));
    // With no window manager, nothing hands the focus on when a dialog comes or goes.
    QWidget *top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    if (!top->isActiveWindow()) {
        top->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(top));
        settle();
    }
}

QStringList Operator::rules() const
{
    QStringList ids;
    for (const Finding &finding : tab().inspector().inspection().findings)
        ids += idOf(finding.rule);
    return ids;
}

void Operator::press(QKeyCombination keys)
{
    QWidget *target =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::focusWidget();
    QTest::keyClick(target ? target : &window, keys.key(), keys.keyboardModifiers());
    settle();
}

void Operator::type(const QString &text)
{
    QVERIFY(QApplication::focusWidget());
    for (const QChar character : text) {
        QTest::keyClicks(QApplication::focusWidget(), character);
        QCoreApplication::processEvents();
    }
    settle();
}

void Operator::paste(const QString &text)
{
    QApplication::clipboard()->setText(text);
    press(Qt::CTRL | Qt::Key_V);
}

void Operator::scrollOver(QWidget *widget)
{
    const QPoint middle = widget->rect().center();
    QWheelEvent notch(middle, widget->mapToGlobal(middle), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &notch);
    settle();
}

bool Operator::click(const QString &label)
{
    const QWidget *top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    const QList<QAbstractButton *> buttons = top->findChildren<QAbstractButton *>();
    const auto found = std::ranges::find_if(buttons, [&](const QAbstractButton *button) {
        return button->isVisible() && button->isEnabled() && button->text().remove(u'&') == label;
    });
    if (found == buttons.end())
        return false;
    QTest::mouseClick(*found, Qt::LeftButton, {}, {8, (*found)->height() / 2});
    settle();
    return true;
}

bool Operator::choose(const QString &label)
{
    QWidget *popup = QApplication::activePopupWidget();
    const QList<QAction *> actions = (popup ? popup : &window)->findChildren<QAction *>();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction *action) { return action->isEnabled() && action->text().remove(u'&') == label; });
    if (found == actions.end())
        return false;
    if (popup)
        popup->close();
    (*found)->trigger();
    settle();
    return true;
}

bool Operator::enterField(const QString &value)
{
    const qsizetype offset = text().indexOf(value);
    if (offset < 0)
        return false;
    page().reveal({offset, offset});
    press(Qt::CTRL | Qt::Key_End);
    return focusedField() && focusedField()->value() == value;
}

FieldEdit *Operator::focusedField() const
{
    return qobject_cast<FieldEdit *>(QApplication::focusWidget());
}

QString Operator::bar(const QString &name) const
{
    const auto *shown = visible<NoticeBar>(name);
    return shown ? shown->text() : QString();
}

bool Operator::shows(const QString &labelText) const
{
    return std::ranges::any_of(window.findChildren<QLabel *>(), [&](const QLabel *label) {
        return label->isVisible() && label->text().contains(labelText);
    });
}

} // namespace capsule::test
