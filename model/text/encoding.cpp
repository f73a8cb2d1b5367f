#include "model/text/encoding.h"

#include "model/base/tr.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <bit>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

// Bytes 0x80 to 0x9F. Qt has this code page only where it was built with ICU.
constexpr QStringView windows1252Extras = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

QStringConverter::Encoding converterOf(Charset charset)
{
    if (charset == Charset::Utf8)
        return QStringConverter::Utf8;
    return charset == Charset::Utf16LittleEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QByteArray encodeUnicode(QStringView text, Charset charset)
{
    return QStringEncoder(converterOf(charset))(text);
}

QByteArray bomOf(Charset charset)
{
    return encodeUnicode(u"\uFEFF", charset);
}

/// The length of the UTF-8 sequence at the front, or 0 if there is no valid one.
qsizetype utf8SequenceLength(QByteArrayView bytes)
{
    const int length = std::max(1, std::countl_one(uchar(bytes.front())));
    return length <= bytes.size() && bytes.first(length).isValidUtf8() ? length : 0;
}

Encoding detectEncoding(QByteArrayView bytes)
{
    for (const Charset charset : {Charset::Utf8, Charset::Utf16LittleEndian, Charset::Utf16BigEndian}) {
        if (bytes.startsWith(bomOf(charset)))
            return {charset, true};
    }
    // Without a BOM, UTF-16 shows as Markdown's ASCII with a zero byte always on the same side.
    std::array<qsizetype, 2> zeros{};
    const QByteArrayView sample = bytes.first(std::min<qsizetype>(bytes.size(), 4096));
    for (qsizetype i = 0; i < sample.size(); ++i)
        zeros.at(i % 2) += sample[i] == '\0' ? 1 : 0;
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more * 6 > sample.size() && fewer * 10 < more)
        return {zeros[1] > zeros[0] ? Charset::Utf16LittleEndian : Charset::Utf16BigEndian};

    if (bytes.isValidUtf8())
        return {};
    // One valid sequence of several bytes hardly ever arises by chance, so the rest is damage.
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (utf8SequenceLength(bytes.sliced(i)) > 1)
            return {};
    }
    return {Charset::Windows1252};
}

void appendInvalid(DecodedText &decoded, QByteArrayView bytes)
{
    decoded.text += QChar::ReplacementCharacter;
    decoded.invalidBytes += bytes.toByteArray();
}

void appendValid(DecodedText &decoded, QStringView text)
{
    decoded.text += text;
    decoded.invalidBytes.resize(decoded.invalidBytes.size() + text.count(QChar::ReplacementCharacter));
}

void decodeUtf8(QByteArrayView bytes, DecodedText &decoded)
{
    const auto appendRun = [&](QByteArrayView run) {
        appendValid(decoded,
                    QString(QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(run)));
    };
    qsizetype runStart = 0;
    for (qsizetype i = bytes.isValidUtf8() ? bytes.size() : 0; i < bytes.size();) {
        const qsizetype length = utf8SequenceLength(bytes.sliced(i));
        if (length == 0) {
            appendRun(bytes.sliced(runStart, i - runStart));
            appendInvalid(decoded, bytes.sliced(i, 1));
            runStart = i + 1;
        }
        i += std::max<qsizetype>(length, 1);
    }
    appendRun(bytes.sliced(runStart));
}

void decodeUtf16(QByteArrayView bytes, DecodedText &decoded)
{
    const QString units = QStringDecoder(converterOf(decoded.encoding.charset),
                                         QStringDecoder::Flag::ConvertInitialBom)(bytes.chopped(bytes.size() % 2));
    // Qt passes half a surrogate pair through, which no pattern could then read.
    for (qsizetype i = 0; i < units.size(); ++i) {
        const QStringView character = QStringView(units).mid(i, units[i].isHighSurrogate() ? 2 : 1);
        if (character.isValidUtf16()) {
            appendValid(decoded, character);
            i += character.size() - 1;
        } else {
            appendInvalid(decoded, bytes.sliced(2 * i, 2));
        }
    }
    if (bytes.size() % 2 == 1)
        appendInvalid(decoded, bytes.last(1));
}

Result<QByteArray> encodeWindows1252(QStringView text)
{
    QByteArray bytes;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char16_t unit = text[i].unicode();
        if (unit < 0x80 || (unit >= 0xA0 && unit <= 0xFF))
            bytes += char(unit);
        else if (const qsizetype extra = windows1252Extras.indexOf(text[i]); extra >= 0)
            bytes += char(0x80 + extra);
        else
            return failure(Tr::tr("Windows-1252 cannot hold “%1”.").arg(text.mid(i, text[i].isSurrogate() ? 2 : 1)));
    }
    return bytes;
}

} // namespace

QString Encoding::name() const
{
    switch (charset) {
    case Charset::Utf8:
        return hasBom ? u"UTF-8 BOM"_s : u"UTF-8"_s;
    case Charset::Utf16LittleEndian:
        return u"UTF-16 LE"_s;
    case Charset::Utf16BigEndian:
        return u"UTF-16 BE"_s;
    case Charset::Windows1252:
        break;
    }
    return u"Windows-1252"_s;
}

Result<DecodedText> decode(QByteArrayView bytes)
{
    DecodedText decoded{.encoding = detectEncoding(bytes)};
    if (decoded.encoding.hasBom)
        bytes = bytes.sliced(bomOf(decoded.encoding.charset).size());

    if (decoded.encoding.charset == Charset::Utf8) {
        decodeUtf8(bytes, decoded);
    } else if (decoded.encoding.charset == Charset::Windows1252) {
        for (const uchar byte : bytes)
            decoded.text += byte >= 0x80 && byte < 0xA0 ? windows1252Extras[byte - 0x80] : QChar(byte);
    } else {
        decodeUtf16(bytes, decoded);
    }
    // Zero bytes at every other place also make UTF-16 of many a table of small numbers.
    const bool isGuessedUtf16 = !decoded.encoding.hasBom && bytes.contains('\0');
    const auto isControl = [](QChar c) { return c < u' ' && !c.isSpace() && c != u'\x1b'; };
    if (decoded.text.contains(QChar::Null) || (isGuessedUtf16 && std::ranges::any_of(decoded.text, isControl)))
        return failure(Tr::tr("It is a binary file, not text."));
    return decoded;
}

Result<QByteArray> encode(const DecodedText &decoded)
{
    const Charset charset = decoded.encoding.charset;
    if (charset == Charset::Windows1252)
        return encodeWindows1252(decoded.text);

    QByteArray bytes = decoded.encoding.hasBom ? bomOf(charset) : QByteArray();
    qsizetype index = -1;
    for (const QStringView run : QStringView(decoded.text).tokenize(QChar(QChar::ReplacementCharacter))) {
        if (index >= 0) {
            const QByteArray original = decoded.invalidBytes.value(index);
            bytes += original.isEmpty() ? encodeUnicode(u"\uFFFD", charset) : original;
        }
        bytes += encodeUnicode(run, charset);
        ++index;
    }
    return bytes;
}

} // namespace capsule
