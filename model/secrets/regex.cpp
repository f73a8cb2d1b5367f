#include "model/secrets/regex.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// About where interpreting has cost as much as compiling would. Both grow with the pattern, so it is the same for all.
/// It is also too short for a pattern that backtracks to reach the interpreter's limits.
constexpr qsizetype interpretedLength = 2000;
constexpr qsizetype costOfCall = 10;

} // namespace

Regex::Regex(const QString &pattern, QRegularExpression::PatternOptions options)
    : m_interpreted("(*NO_JIT)"_L1 + pattern, options)
    , m_compiled(pattern, options)
    , m_patience(std::make_shared<std::atomic<qsizetype>>(interpretedLength))
{
}

const QRegularExpression &Regex::forLength(qsizetype length) const
{
    const qsizetype cost = length + costOfCall;
    const bool isWorthIt = m_patience->load(std::memory_order_relaxed) < 0
        || m_patience->fetch_sub(cost, std::memory_order_relaxed) < cost;
    return isWorthIt ? m_compiled : m_interpreted;
}

} // namespace capsule
