#pragma once

// Precompiled for the tests. Every file still includes what it uses.

#include "model/pch.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
