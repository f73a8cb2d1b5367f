#include "model/outline/tagsections.h"

#include "model/outline/blocks.h"
#include "model/outline/vocabulary.h"

#include <QHash>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

QString nameOfOpeningTag(QStringView line)
{
    if (!line.startsWith(u'<') || line.size() > 60 || !line.trimmed().endsWith(u'>'))
        return {};
    const QStringView name = line.trimmed().sliced(1).chopped(1);
    const bool isName =
        std::ranges::all_of(name, [](QChar c) { return c.isLetterOrNumber() || c == u'_' || c == u'-'; });
    return isName && name != u"details" && name != u"summary" ? name.toString() : QString();
}

QList<TagLines> tagSectionsIn(QStringView text, const Lines &lines)
{
    if (!text.contains(u"\n</"))
        return {};
    const QString plain = withoutFences(text);
    QList<TagLines> pairs;
    QHash<QString, qsizetype> opened; // By the closing tag that is awaited.
    for (qsizetype number = 0; number < lines.count(); ++number) {
        const QStringView line = lines.range(number).of(plain);
        if (const QString name = nameOfOpeningTag(line); !name.isEmpty())
            opened.insert("</"_L1 + name + u'>', number);
        if (!line.startsWith(u"</") || !opened.contains(line.trimmed().toString()))
            continue;
        const qsizetype opening = opened.take(line.trimmed().toString());
        while (!pairs.isEmpty() && pairs.last().closing > opening)
            pairs.removeLast();
        pairs.append({opening, number});
    }
    const auto isSection = [&](const TagLines &pair) {
        const QString words = nameOfOpeningTag(lines.range(pair.opening).of(text)).replace(u'_', u' ');
        return meaningOfHeading(words).meaning != Concept::Other;
    };
    return std::ranges::count_if(pairs, isSection) >= 2 ? pairs : QList<TagLines>();
}

} // namespace capsule
