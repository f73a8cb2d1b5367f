#include "model/document/latewrites.h"

using namespace std::chrono_literals;

namespace capsule {
namespace {

constexpr qsizetype mostWatchedFiles = 16;

} // namespace

LateWrites::LateWrites(QObject *parent)
    : QObject(parent)
{
    m_timer.setInterval(1s);
    connect(&m_timer, &QTimer::timeout, this, &LateWrites::check);
}

void LateWrites::watch(const OldFile &file, const QString &text)
{
    m_watched.append({file, text, QDeadlineTimer(1min)});
    m_timer.start();
}

bool LateWrites::check()
{
    QList<std::pair<QString, QString>> writes;
    QList<Watched> remaining;
    for (Watched &watched : m_watched) {
        if (!watched.file.isBeingWritten()) {
            const std::optional<QByteArray> bytes = watched.file.takeLateWrite();
            if (const Result<FileText> file = FileText::fromBytes(bytes.value_or(QByteArray())); bytes && file)
                writes.append({std::exchange(watched.text, file->text()), file->text()});
            if (watched.end.hasExpired() || &m_watched.last() - &watched >= mostWatchedFiles)
                continue;
        }
        remaining += watched;
    }
    m_watched = remaining;
    if (m_watched.isEmpty())
        m_timer.stop();
    for (const auto &[before, after] : std::as_const(writes))
        emit found(before, after);
    return !writes.isEmpty();
}

} // namespace capsule
