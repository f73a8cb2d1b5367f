#include "model/storage/inbox.h"

#include "model/storage/gate.h"
#include "model/storage/keptcopies.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSysInfo>
#include <QThread>
#include <QTimer>
#include <QUuid>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace capsule {

Inbox::Inbox(const QString &name, QObject *parent)
    : QObject(parent)
    , m_folder(dataFolderFor("inbox"_L1, QSysInfo::machineHostName() + u' ' + name))
    , m_lock(m_folder + "/lock"_L1)
{
    m_lock.setStaleLockTime(0);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Inbox::collect);
}

bool Inbox::claim()
{
    makePrivateFolder(m_folder);
    if (!m_lock.tryLock(0))
        return false;
    m_watcher.addPath(m_folder);
    QMetaObject::invokeMethod(this, &Inbox::collect, Qt::QueuedConnection);
    return true;
}

bool Inbox::send(const QStringList &message) const
{
#ifdef Q_OS_WIN
    // Only the program that the user has just started may bring a window to the front, unless it passes that on.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    const QString path = m_folder + u'/' + QString::number(QUuid::createUuid().data1) + ".json"_L1;
    const QByteArray json = QJsonDocument(QJsonArray::fromStringList(message)).toJson();
    if (!writeFile({.path = path, .file = FileText(QString::fromUtf8(json)), .isOwnerOnly = true}))
        return false;
    for (const QDeadlineTimer deadline(5s); !deadline.hasExpired() && QFileInfo::exists(path);)
        QThread::sleep(5ms);
    // Whichever side removes the file has the message.
    return !QFile::remove(path);
}

void Inbox::collect()
{
    bool isAnyHeld = false;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList(QDir::Files, QDir::Time | QDir::Reversed)) {
        if (file.suffix() != "json"_L1)
            continue;
        const DiskContent json = readDisk(file.filePath()).value_or(std::nullopt);
        if (json && QFile::remove(file.filePath()))
            emit received(QJsonDocument::fromJson(*json).toVariant().toStringList());
        else
            isAnyHeld |= file.lastModified().secsTo(QDateTime::currentDateTime()) < 5;
    }
    // On Windows the sender, or a scanner, may hold a new file a moment longer.
    if (isAnyHeld)
        QTimer::singleShot(50ms, this, &Inbox::collect);
}

} // namespace capsule
