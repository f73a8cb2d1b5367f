#pragma once

#include "model/base/result.h"

#include <QByteArrayList>
#include <QString>

namespace capsule {

enum class Charset { Utf8, Utf16LittleEndian, Utf16BigEndian, Windows1252 };

struct Encoding {
    Charset charset = Charset::Utf8;
    bool hasBom = false;

    QString name() const;

    friend bool operator==(const Encoding &, const Encoding &) = default;
};

/// Text with its line endings as they are in the file.
struct DecodedText {
    QString text;
    Encoding encoding;
    /// The bytes behind each U+FFFD in the text, in order; empty where the file held that very character.
    QByteArrayList invalidBytes;
};

/// Fails only for binary data.
Result<DecodedText> decode(QByteArrayView bytes);
/// Fails for a character that the encoding cannot hold.
Result<QByteArray> encode(const DecodedText &decoded);

} // namespace capsule
