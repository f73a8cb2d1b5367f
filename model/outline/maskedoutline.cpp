#include "model/outline/maskedoutline.h"

#include "model/outline/headings.h"

namespace capsule {

Masked<Outline> maskedOutline(const Outline &outline, const KnownSecrets &secrets)
{
    return secrets.mask(outline.text).map([&](const QString &text) {
        Outline shown = outline;
        shown.text = text;
        for (Section &section : shown.sections) {
            if (section.heading.of(text) != outline.textOf(section.heading))
                section.title = titleOfHeading(section.heading.of(text));
        }
        return shown;
    });
}

} // namespace capsule
