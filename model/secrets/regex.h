#pragma once

#include <QRegularExpression>

#include <atomic>
#include <memory>

namespace capsule {

/// A regular expression that is interpreted until it has seen enough text to be worth its machine code.
/// Qt would make that at the first match, which costs more than all that most patterns do in a run. Thread-safe.
class Regex {
public:
    explicit Regex(const QString &pattern, QRegularExpression::PatternOptions options = {});

    /// The expression to match the next `length` characters with.
    const QRegularExpression &forLength(qsizetype length) const;

private:
    QRegularExpression m_interpreted;
    QRegularExpression m_compiled;
    /// How many more characters to interpret.
    std::shared_ptr<std::atomic<qsizetype>> m_patience;
};

} // namespace capsule
