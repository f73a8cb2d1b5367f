#include "model/base/terminal.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace capsule {
namespace {

#ifdef Q_OS_WIN
/// A console reads bytes in its own code page, which is the user's to set. It takes UTF-16 whatever that is.
bool writeToConsole(std::FILE *stream, const QString &text)
{
    const DWORD which = stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE;
    const DWORD type = GetFileType(GetStdHandle(which));
    if (type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE)
        return false;
    // No sooner than this, because closing a console ends every program that is attached to it.
    AttachConsole(ATTACH_PARENT_PROCESS);
    DWORD written = 0;
    return WriteConsoleW(GetStdHandle(which), text.utf16(), DWORD(text.size()), &written, nullptr);
}
#endif

} // namespace

void writeText(std::FILE *stream, const QString &text)
{
#ifdef Q_OS_WIN
    if (writeToConsole(stream, text) || _fileno(stream) < 0)
        return;
    _setmode(_fileno(stream), _O_BINARY);
#endif
    std::fputs(text.toUtf8().constData(), stream);
}

} // namespace capsule
