#pragma once

#include <QHash>
#include <QStringList>

#include <array>
#include <bitset>

namespace capsule::verify {

/// Where one file uses a name outside comments: its definition, or else its first use.
struct Sighting {
    QString path;
    qsizetype line = 0;
    QString text;
    bool isDefinition = false;
    size_t digest = 0; ///< Of all the lines that use it.
};

/// Looks for many names in one pass over a source file, in any programming language.
class NameScanner {
public:
    explicit NameScanner(const QStringList &names);

    /// By name.
    QHash<QString, Sighting> scan(QByteArrayView source, const QString &path = {}) const;

private:
    /// A route or an option is found by its longest word.
    struct Needle {
        QString name;
        QByteArray bytes;
        qsizetype wordOffset = 0;
    };

    QMultiHash<QByteArray, Needle> m_byWord;
    /// By first byte, the lengths that a word may have. Most words of a file are ruled out without being hashed.
    std::array<std::bitset<128>, 256> m_lengths;
};

} // namespace capsule::verify
