#include "model/outline/fences.h"

#include "model/outline/blocks.h"

namespace capsule {

QStringView fenceOf(QStringView line)
{
    line = line.sliced(listMarkerLength(line)).trimmed();
    if (!line.startsWith(u"```") && !line.startsWith(u"~~~"))
        return {};
    qsizetype length = 3;
    while (length < line.size() && line[length] == line[0])
        ++length;
    return line[0] == u'`' && line.sliced(length).contains(u'`') ? QStringView() : line.first(length);
}

bool closesFence(QStringView line, QStringView fence)
{
    return line.trimmed().startsWith(fence) && fenceOf(line).size() == line.trimmed().size();
}

} // namespace capsule
