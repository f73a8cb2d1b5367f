#pragma once

#include "model/compare/merge.h"
#include "model/history/comparison.h"
#include "model/secrets/detector.h"
#include "model/text/edit.h"
#include "model/verdict/facts.h"
#include "widgets/theme/theme.h"

#include <functional>

class QAction;
class QDialog;
class QWidget;

// Each opens a dialog and returns at once. The callback runs only if the operator accepts.

namespace capsule {

class Document;

QDialog *askForNewCapsule(QWidget *parent, const QString &folder,
                          const std::function<void(const Format &, const QString &path)> &create);

/// Before closing a file with unsaved edits.
QDialog *askToSave(QWidget *parent, const QString &name, const std::function<void(bool saves)> &close);

QDialog *askForHolder(QWidget *parent, const Secret &secret, const std::function<void(const QString &holder)> &redact);

/// Mine, theirs or both, for each item that both sides changed.
QDialog *askToResolve(QWidget *parent, const Merge &merge, const KnownSecrets &secrets,
                      const std::function<void(const QList<Merge::Choice> &)> &resolve);

/// Has the operator place or drop each section that a capsule has no place for, with a preview.
QDialog *askToConvert(QWidget *parent, const Outline &outline, const std::function<void(const QString &text)> &convert);

/// Proposes what to cut. Each item or section can be kept, deleted, or sent to the canon.
QDialog *askToTrim(QWidget *parent, const Outline &outline, ScreenSize screen,
                   const std::function<void(const Edits &deletions, const QList<qsizetype> &offsetsToMigrate)> &trim);

QDialog *askForRuleFile(QWidget *parent,
                        const std::function<void(const QString &name, const QStringList &scopes)> &choose);

/// The screen size belongs to `project`, and cannot be changed without one.
QDialog *askForPreferences(QWidget *parent, const Appearance &appearance, const Project *project,
                           const std::function<void(const Appearance &, ScreenSize)> &apply);

/// The keys of the actions in these menus, and those of the form.
/// The page of the manual that a newcomer starts with.
QDialog *showWalkthrough(QWidget *parent);
QDialog *showShortcuts(QWidget *parent, const QList<QAction *> &menus);

/// Before a fix that removes more than the item that it sits on.
QDialog *askToApplyFix(QWidget *parent, const QString &label, const QString &fileName, const Masked<TextDiff> &change,
                       const std::function<void()> &apply);

/// What another program changed, with Restore for each item. `revert` takes all of it back.
QDialog *showChanges(QWidget *parent, const Comparison &comparison, Document &document,
                     const std::function<void()> &revert);

} // namespace capsule
