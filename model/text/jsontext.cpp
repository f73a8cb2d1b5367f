#include "model/text/jsontext.h"

#include "model/text/lines.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <ranges>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

class JsonLocator {
public:
    explicit JsonLocator(QStringView text)
        : m_text(text)
    {
    }

    JsonNode readValue()
    {
        skipSeparators();
        JsonNode node{.start = m_at, .value = {m_at, m_at}};
        const QChar opener = peek();
        if (opener == u'{' || opener == u'[') {
            ++m_at;
            for (skipSeparators(); peek() != u'}' && peek() != u']'; skipSeparators())
                node.children += opener == u'{' ? readMember() : readValue();
            ++m_at;
        } else if (opener == u'"') {
            for (++m_at; m_at < m_text.size() && peek() != u'"';)
                m_at += peek() == u'\\' ? 2 : 1;
            ++m_at;
        } else {
            while (!peek().isSpace() && !QStringView(u",]}").contains(peek()))
                ++m_at;
        }
        node.value.end = std::min(m_at, m_text.size());
        return node;
    }

private:
    QChar peek() const { return m_at < m_text.size() ? m_text[m_at] : u'}'; }

    void skipSeparators()
    {
        while (peek().isSpace() || peek() == u',' || peek() == u':')
            ++m_at;
    }

    JsonNode readMember()
    {
        const JsonNode key = readValue();
        JsonNode member = readValue();
        member.key = key.parsed(m_text).toString();
        member.start = key.start;
        return member;
    }

    QStringView m_text;
    qsizetype m_at = 0;
};

QString indentAround(QStringView text, qsizetype offset)
{
    const Range line = lineAround(text, offset);
    return Range{line.start, trimmed(text, line).start}.of(text).toString();
}

QString jsonOf(const QJsonValue &value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

} // namespace

const JsonNode *JsonNode::member(QStringView name) const
{
    for (const JsonNode &child : std::views::reverse(children)) {
        if (child.key == name)
            return &child;
    }
    return nullptr;
}

QJsonValue JsonNode::parsed(QStringView text) const
{
    return QJsonDocument::fromJson('[' + value.of(text).toUtf8() + ']').array().at(0);
}

JsonNode locateJson(QStringView text)
{
    return JsonLocator(text).readValue();
}

QString quotedJson(const QString &string)
{
    return jsonOf(string);
}

Edit appendedChild(QStringView text, const JsonNode &parent, QString child)
{
    const JsonNode root = locateJson(text);
    const QString step = root.children.isEmpty() ? QString() : indentAround(text, root.children.first().start);
    child.replace(u'\t', step.isEmpty() ? u"  "_s : step);
    if (parent.children.isEmpty()) {
        const QString outer = u'\n' + indentAround(text, parent.value.start);
        const QString inner = outer + (step.isEmpty() ? u"  "_s : step);
        return {{parent.value.start + 1, parent.value.end - 1}, inner + child.replace(u'\n', inner) + outer};
    }
    const JsonNode &last = parent.children.last();
    const Range end{last.value.end, last.value.end};
    if (!Range{parent.value.start, last.start}.of(text).contains(u'\n')) {
        QStringList lines = child.split(u'\n');
        for (QString &line : lines)
            line = line.trimmed();
        return {end, ", "_L1 + lines.join(u' ')};
    }
    const QString lineStart = u'\n' + indentAround(text, last.start);
    return {end, u',' + lineStart + child.replace(u'\n', lineStart)};
}

Edits withMember(QStringView text, const QStringList &keys, const QJsonValue &value)
{
    const JsonNode root = locateJson(text);
    const JsonNode *parent = &root;
    qsizetype depth = 0;
    while (depth + 1 < keys.size() && parent->member(keys[depth]))
        parent = parent->member(keys[depth++]);
    const JsonNode *member = parent->member(keys[depth]);
    if (value.isUndefined())
        return member ? Edits{withoutChild(*parent, member - parent->children.constData())} : Edits();
    if (member)
        return {{member->value, jsonOf(value)}};
    QString child = quotedJson(keys.last()) + ": "_L1 + jsonOf(value);
    for (qsizetype i = keys.size() - 2; i >= depth; --i)
        child = quotedJson(keys[i]) + ": {\n\t"_L1 + child.replace(u'\n', "\n\t"_L1) + "\n}"_L1;
    return {appendedChild(text, *parent, child)};
}

Edit withoutChild(const JsonNode &parent, qsizetype index)
{
    const QList<JsonNode> &children = parent.children;
    if (index > 0)
        return {{children[index - 1].value.end, children[index].value.end}, {}};
    if (children.size() > 1)
        return {{children[0].start, children[1].start}, {}};
    return {{parent.value.start + 1, parent.value.end - 1}, {}};
}

} // namespace capsule
