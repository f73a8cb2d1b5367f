#include "model/secrets/datafiles.h"

#include <QJsonArray>
#include <QResource>

namespace capsule::secrets {

QJsonDocument dataFile(const QString &name)
{
    QJsonDocument document = QJsonDocument::fromJson(QResource(":/secrets/" + name).uncompressedData());
    if (document.isNull())
        qFatal("The built-in file secrets/%s is missing or is not JSON.", qPrintable(name));
    return document;
}

QStringList stringsOf(const QJsonValue &array)
{
    QStringList strings;
    const QJsonArray values = array.toArray();
    for (const QJsonValue value : values)
        strings.append(value.toString());
    return strings;
}

} // namespace capsule::secrets
