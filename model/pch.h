#pragma once

// Precompiled for the model. Every file still includes what it uses.

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <expected>
#include <functional>
#include <optional>
#include <ranges>
