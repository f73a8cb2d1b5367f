#include "model/base/language.h"
#include "model/base/tr.h"
#include "model/creation/newfiles.h"
#include "model/formats/formats.h"
#include "tests/app/editor/audit.h"
#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"
#include "widgets/dialogs/dialogs.h"

#include <QApplication>
#include <QDialog>
#include <QInputMethodEvent>

#include <QTest>
#include <QTextBlock>

#include <cmath>

using namespace capsule;
using namespace capsule::test;

/// ctest runs this a second time at 200% scale.
class tst_Access : public QObject {
    Q_OBJECT

    QStringList m_faults;

    /// As WCAG defines it.
    static double contrast(QColor one, QColor other)
    {
        const auto luminance = [](QColor color) {
            const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF())
                + 0.05;
        };
        return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
    }

    /// Looks at the window, or at its dialog, which it then closes.
    void audit(Operator &me, const QString &place)
    {
        me.window.resize(900, 600);
        me.settle();
        QWidget *top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &me.window;
        QStringList faults = unnamedControls(top) + clippedTexts(top);
        if (top->width() > 900 || top->height() > 600)
            faults += QString("Needs %1 by %2").arg(top->width()).arg(top->height());
        faults += focusFaults(top);
        for (const QString &fault : std::as_const(faults))
            m_faults += place + ": " + fault;
        if (top != &me.window)
            me.press(Qt::Key_Escape);
    }

    void auditDialog(Operator &me, const char *action)
    {
        QVERIFY2(me.choose(Tr::tr(action).remove(u'&')), action);
        QVERIFY2(QApplication::activeModalWidget(), action);
        audit(me, QString(action).remove(QRegularExpression("[^A-Za-z]")));
    }

private slots:
    void cleanup()
    {
        useLanguage("en");
        applyTheme(Theme::Light);
    }

    void everyViewIsNamedReachableAndWholeInASmallWindow_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *code : {"en", "de", "es"})
            QTest::newRow(code) << code;
    }

    void everyViewIsNamedReachableAndWholeInASmallWindow()
    {
        QFETCH(QString, language);
        useLanguage(language);
        m_faults.clear();
        Operator me;
        audit(me, "welcome");
        QVERIFY(me.window.area().openDemo().has_value());
        audit(me, "form");
        me.press(Qt::CTRL | Qt::Key_2);
        QVERIFY(me.choose(Tr::tr("R&eplace…").remove(u'&')));
        audit(me, "source");
        me.press(Qt::CTRL | Qt::Key_3);
        audit(me, "history");
        QVERIFY(me.click(Tr::tr("Side by side")));
        audit(me, "sides");
        me.press(Qt::CTRL | Qt::Key_4);
        audit(me, "migrate");
        me.press(Qt::CTRL | Qt::Key_1);
        for (const char *action :
             {"&New capsule…", "Co&mmit…", "&Set up guards…", "Preference&s…", "&Keyboard shortcuts"})
            auditDialog(me, action);

        const Document &document = me.tab().document();
        askToTrim(&me.page(), document.outline(), {10, 80}, [](const auto &, const auto &) {});
        audit(me, "trim");
        askToResolve(&me.page(), Merge("- one a\n", "- one b\n", "- one c\n", {}), KnownSecrets(), [](const auto &) {});
        audit(me, "resolve");
        me.paste(githubToken() + ' ');
        me.press(Qt::CTRL | Qt::Key_S);
        audit(me, "secret");
        me.press(Qt::ALT | Qt::Key_Home);
        audit(me, "board");

        for (const Format &format : formats().mid(1)) {
            const QString path = format.id + u'/' + format.usualPath;
            QVERIFY(createCapsule(*formatById(format.id), me.project.path(path)).has_value());
            me.open(path);
            audit(me, format.id);
        }
        auditDialog(me, "&Convert to capsule…");
        m_faults.removeDuplicates();
        QVERIFY2(m_faults.isEmpty(), qPrintable(u'\n' + m_faults.mid(0, 30).join(u'\n')));
    }

    void theAuditsFindWhatTheyLookFor()
    {
        QWidget window;
        auto *start = new QPushButton("Start", &window);
        start->move(150, 250);
        new QTextEdit(&window);
        (new QPushButton("A long label", &window))->setGeometry(0, 200, 20, 20);
        window.resize(300, 300);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        start->setFocus();
        QCOMPARE(unnamedControls(&window).size(), 1);
        QCOMPARE(clippedTexts(&window).size(), 1);
        const QStringList faults = focusFaults(&window);
        QCOMPARE(faults.filter("does not reach").size(), 1);
        QCOMPARE(faults.filter("trapped").size(), 1);
    }

    void allTextCanBeReadOnAllGrounds()
    {
        const QList<Tone> tones{Tone::Plain, Tone::Muted, Tone::Accent, Tone::Success, Tone::Warning, Tone::Error};
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            applyTheme(theme);
            const QPalette palette = QApplication::palette();
            QList<std::pair<QColor, QColor>> pairs{{palette.highlightedText().color(), palette.highlight().color()}};
            for (const Tone tone : tones) {
                pairs.append({{colorOf(tone), palette.window().color()},
                              {colorOf(tone), palette.base().color()},
                              {colorOf(Tone::Plain), markOf(tone)}});
                for (const Tone ground : tones)
                    pairs.append({colorOf(tone), tintOf(ground)});
            }
            for (const auto &[text, ground] : std::as_const(pairs))
                QVERIFY2(contrast(text, ground) >= 4.5, qPrintable(text.name() + " on " + ground.name()));
        }
    }

    void theSystemThemeTakesTheDesktopsColours_data()
    {
        QTest::addColumn<QColor>("window");
        QTest::addColumn<QColor>("base");
        QTest::addColumn<QColor>("text");
        QTest::addColumn<double>("least");
        QTest::newRow("sepia") << QColor(0xEEE8D5) << QColor(0xFDF6E3) << QColor(0x3B3024) << 4.5;
        QTest::newRow("slate") << QColor(0x31363B) << QColor(0x232629) << QColor(0xEFF0F1) << 4.5;
        QTest::newRow("high contrast, dark") << QColor(Qt::black) << QColor(Qt::black) << QColor(Qt::white) << 7.0;
        QTest::newRow("high contrast, light") << QColor(Qt::white) << QColor(Qt::white) << QColor(Qt::black) << 7.0;
    }

    void theSystemThemeTakesTheDesktopsColours()
    {
        QFETCH(QColor, window);
        QFETCH(QColor, base);
        QFETCH(QColor, text);
        QFETCH(double, least);
        const QColor orange(0xE95420);
        applyTheme(Theme::System);
        QPalette desktop(window, window);
        desktop.setColor(QPalette::Base, base);
        desktop.setColor(QPalette::Text, text);
        desktop.setColor(QPalette::Accent, orange);
        QApplication::setPalette(desktop);

        QCOMPARE(colorOf(Tone::Plain).rgb(), text.rgb());
        QVERIFY(std::abs(colorOf(Tone::Accent).hue() - orange.hue()) < 3);
        QCOMPARE(contrast(borderColor(), base) > 3, least == 7);
        for (const Tone tone : {Tone::Muted, Tone::Accent, Tone::Success, Tone::Warning, Tone::Error}) {
            for (const QColor ground : {window, base, tintOf(Tone::Warning), tintOf(Tone::Accent)})
                QVERIFY2(contrast(colorOf(tone), ground) >= least, qPrintable(colorOf(tone).name()));
        }
    }

    void anInputMethodComposesInAField()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        const QString before = me.text();
        QVERIFY(me.enterField("Use CSV"));
        FieldEdit *field = me.focusedField();
        QVERIFY(field->testAttribute(Qt::WA_InputMethodEnabled));
        const auto compose = [&](const QString &committed, const QString &composing) {
            QInputMethodEvent event(composing, {});
            event.setCommitString(committed);
            QCoreApplication::sendEvent(field, &event);
            me.tab().refresh();
            me.settle();
        };
        compose({}, "ge shi");
        QCOMPARE(me.text(), before);
        compose("格式", "wen");
        QCOMPARE(field->textCursor().block().layout()->preeditAreaText(), "wen");
        compose("文件", {});
        QCOMPARE(me.focusedField(), field);
        QCOMPARE(me.text(), QString(before).replace("Use CSV", "Use CSV格式文件"));
    }
};

CAPSULE_TEST(tst_Access)
#include "tst_access.moc"
