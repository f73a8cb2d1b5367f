#pragma once

#include "model/outline/outline.h"

#include <QRandomGenerator>

namespace capsule::test {

/// A well-written file in a format, anchored to `commit` on main.
QString soundSample(const QString &formatId, const QString &commit = "a9cf891");

/// An outline in one line: "{header item} next{first|second} state{fact}". An old dated block starts with "~".
QString sketchOf(const Outline &outline);

/// The first way in which the ranges are out of order or fail to cover the text; empty if there is none.
QString rangeFaultIn(const Outline &outline);

/// A line or a few of awkward Markdown.
QString randomMarkdownPiece(QRandomGenerator &random);
QString randomMarkdown(QRandomGenerator &random, int pieces);

} // namespace capsule::test
