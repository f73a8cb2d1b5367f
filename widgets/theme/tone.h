#pragma once

namespace capsule {

/// What a colour means. Each tone but the first also has a glyph, so that no meaning rests on colour alone.
enum class Tone { Plain, Muted, Accent, Success, Warning, Error };

} // namespace capsule
