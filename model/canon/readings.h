#pragma once

#include "model/canon/loading.h"

// Who reads what, in words, for the window and the command alike.

namespace capsule {

/// "always", "in src/api/**", "cut at line 412", "no".
QString wayOfReading(const FoundFile &file, const QString &agent);
/// An agent's name, which says so if its profile is untested.
QString columnTitleOf(const QString &agent);
/// What is wrong with a file for some agents, in sentences: it is unreadable, too long, or imports in a circle.
QStringList notesOn(const FoundFile &file, const QStringList &agents);
/// "35 KB"
QString sizeInWords(qsizetype bytes);
/// The size of a file that a reader cuts, and how far it reads. Like the next, it goes on from "The file has".
QString cutOf(const FoundFile &file, const Reader &reader);
/// Why a file is longer than the agent's makers advise. Empty if it is not.
QString excessOf(const FoundFile &file, const AgentProfile &agent);

} // namespace capsule
