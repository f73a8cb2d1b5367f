#pragma once

#include <QStringView>

namespace capsule::secrets {

/// Whether a token-shaped value is filler, such as a run of x or the alphabet, or a vendor's documented example.
bool isExample(QStringView value);

/// Whether most of a value is drawn at random, so that a word in it, such as "xxx" or "fake", is there by chance.
bool isMostlyRandom(QStringView value);

/// Whether a value is made of words and numbers, as slugs, paths and the names of variables are.
bool readsAsWords(QStringView value);

} // namespace capsule::secrets
