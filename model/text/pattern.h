#pragma once

#include "model/base/range.h"

#include <QRegularExpression>

namespace capsule {

/// A regular expression for prose: any letter case, Unicode classes, and `^` and `$` at every line.
/// A space stands for any one horizontal space, a no-break space or a tab too.
/// Matches are views, so the text must outlive them.
class Pattern {
public:
    explicit Pattern(const QString &pattern)
        : m_expression(QString(pattern).replace(u' ', QLatin1StringView("\\h")),
                       QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption
                           | QRegularExpression::UseUnicodePropertiesOption)
    {
        Q_ASSERT_X(m_expression.isValid(), "Pattern", qPrintable(pattern));
    }

    QRegularExpressionMatch find(QStringView text) const { return m_expression.matchView(text); }
    QRegularExpressionMatchIterator findAll(QStringView text) const { return m_expression.globalMatchView(text); }
    QRegularExpressionMatch atStartOf(QStringView text) const
    {
        return m_expression.matchView(text, 0, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
    }
    bool isIn(QStringView text) const { return find(text).hasMatch(); }
    bool starts(QStringView text) const { return atStartOf(text).hasMatch(); }
    QString replacedIn(QString text, const QString &with) const { return text.replace(m_expression, with); }

private:
    QRegularExpression m_expression;
};

inline Range rangeOf(const QRegularExpressionMatch &match, int group = 0)
{
    return {match.capturedStart(group), match.capturedEnd(group)};
}

} // namespace capsule
