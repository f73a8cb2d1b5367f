#include "model/document/document.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// Undo takes back the operator's edits, and never what another program wrote.
class tst_Undo : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    std::optional<Document> m_document;
    const QString m_base = "## Decisions\n\n- Use Redis\n- Parse once\n\n## State\n\n- Staging is up\n";

    void edit(const QString &old, const QString &fresh)
    {
        m_document->setText(QString(m_document->text()).replace(old, fresh));
    }

    QByteArray agentEdits(const QByteArray &old, const QByteArray &fresh)
    {
        const QByteArray written = m_project->read("CAPSULE.md").replace(old, fresh);
        m_project->write("CAPSULE.md", written);
        m_document->checkDisk();
        return written;
    }

private slots:
    void init()
    {
        m_project.emplace(ScratchProject::Git::No);
        m_project->write("CAPSULE.md", m_base.toUtf8());
        m_document.emplace(readExisting(m_project->path("CAPSULE.md")).value());
    }

    void cleanup() { m_document.reset(); }

    void aReloadAloneLeavesNothingToUndo()
    {
        agentEdits("is up", "is down");
        QVERIFY(!m_document->canUndo());
    }

    void myEditsGoOneByOneFromBetweenTheirs()
    {
        edit("Redis", "Redis for locks");
        agentEdits("is up", "is down");
        edit("once", "once, at the start");
        const QByteArray theirs = agentEdits("## Decisions\n\n", "## Decisions\n\n- Ship weekly\n");
        const QString merged = m_document->text();
        m_document->undo();
        QCOMPARE(m_document->text(), QString(theirs).replace("Redis", "Redis for locks"));
        m_document->undo();
        QCOMPARE(m_document->text(), theirs);
        QVERIFY(!m_document->isModified() && !m_document->canUndo());
        m_document->redo();
        m_document->redo();
        QCOMPARE(m_document->text(), merged);
    }

    void aSavedEditIsUndoneAfterAReload()
    {
        edit("Redis", "Redis for locks");
        QVERIFY(m_document->save());
        agentEdits("is up", "is down");
        m_document->undo();
        QCOMPARE(m_document->text(), QString(m_base).replace("is up", "is down"));
    }

    void anEditThatTheyHaveRewrittenIsPassedOver()
    {
        edit("is up", "is up again");
        edit("Use Redis", "Use Redis for locks");
        QVERIFY(m_document->save());
        agentEdits("for locks", "for locks and queues");
        m_document->undo();
        QCOMPARE(m_document->text(), QString(m_base).replace("Redis", "Redis for locks and queues"));
    }
};

CAPSULE_TEST(tst_Undo)
#include "tst_undo.moc"
