#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace capsule {

/// What an agent's tool is about to do to one file.
struct ToolWrite {
    struct Replacement {
        QString old;
        QString fresh;
        bool isEverywhere = false;
    };

    QString path;
    QString movedFrom;
    std::optional<QString> content; ///< The whole new text. Empty for a deletion.
    QList<Replacement> edits;
};

/// The files of a patch in the form of Codex's `apply_patch`.
QList<ToolWrite> writesOfPatch(const QString &patch);

/// A text before and after a write.
struct WrittenTexts {
    QString before;
    QString after;
    /// The tools match more loosely than this, so an edit that does not fit may still be made. Then the two texts are
    /// only the edits' own.
    bool isWholeFile = true;
};

/// `onDisk` is the text at the write's path.
WrittenTexts textsOf(const ToolWrite &write, const QString &onDisk);

} // namespace capsule
