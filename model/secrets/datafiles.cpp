#include "model/secrets/datafiles.h"

#include <QJsonValue>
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
    return array.toVariant().toStringList();
}

} // namespace capsule::secrets
