#pragma once

#include "model/lint/linter.h"

namespace capsule {

/// One row of the table with which a resume anchor is reported before a compaction.
struct StatusRow {
    QString check;
    QString result;
    bool isSound = false;
};

QList<StatusRow> statusTable(const Outline &outline, const QList<Finding> &findings, const RepoFacts &facts);
QString asMarkdown(const QList<StatusRow> &table);

} // namespace capsule
