#include "model/base/tr.h"
#include "model/editing/conversion.h"
#include "model/formats/formats.h"
#include "model/text/words.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollBar>

#include <algorithm>

namespace capsule {
namespace {

struct Destination {
    QString name;
    SectionPlacement::Fate fate;
    Concept target = Concept::State;
};

QList<Destination> destinations()
{
    QList<Destination> all{{Tr::tr("Choose…"), SectionPlacement::Fate::Undecided},
                           {Tr::tr("Header"), SectionPlacement::Fate::Placed, Concept::Metadata}};
    for (const Format::Slot &slot : formats().first().sections)
        all.append({slot.title, SectionPlacement::Fate::Placed, slot.meaning});
    return all << Destination{Tr::tr("Drop it"), SectionPlacement::Fate::Dropped};
}

class ConvertSheet : public Sheet {
public:
    ConvertSheet(const Outline &outline, QWidget *parent)
        : Sheet(Tr::tr("Convert to capsule"),
                Tr::tr("Say where each section goes. Nothing is dropped unless you choose that, and Undo brings the "
                       "old text back."),
                Tr::tr("Convert"), parent)
        , m_outline(outline)
        , m_placements(proposePlacements(outline))
        , m_preview(new QPlainTextEdit)
        , m_left(new Label({}, Tone::Warning))
        , m_dropRest(new Button(Tr::tr("Drop these"), [this] { dropUndecided(); }, Button::Look::Link))
    {
        auto *area = new QScrollArea;
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QVBoxLayout *list = scrollingColumn(area, {0, 0, 8, 0}, 6);
        m_boxes.resize(m_placements.size());
        // What needs a decision comes first.
        for (const bool undecided : {true, false}) {
            for (qsizetype i = 0; i < m_placements.size(); ++i) {
                if ((m_placements[i].fate == SectionPlacement::Fate::Undecided) == undecided)
                    list->addLayout(makePlacementRow(i));
            }
        }
        m_preview->setReadOnly(true);
        m_preview->setFont(smallFont(codeFont()));
        m_preview->setAccessibleName(Tr::tr("Preview"));
        m_preview->setTabChangesFocus(true);
        QHBoxLayout *sides = makeRow(nullptr, {}, 12);
        sides->addWidget(area, 2);
        sides->addWidget(m_preview, 3);
        QHBoxLayout *footer = makeRow(nullptr, {}, 8);
        footer->addWidget(m_left);
        footer->addWidget(m_dropRest);
        footer->addStretch(1);
        body()->addLayout(sides, 1);
        body()->addLayout(footer);
        resizeWithin(1000, 600);
        refresh();
    }

    QString text() const { return convertedToCapsule(m_outline, m_placements); }

private:
    QLayout *makePlacementRow(qsizetype index)
    {
        const SectionPlacement placement = m_placements[index];
        const Section &section = m_outline.sections[placement.section];
        auto *box = m_boxes[index] = new WheelProof<QComboBox>;
        box->setAccessibleName(section.title);
        for (const Destination &destination : destinations()) {
            box->addItem(destination.name);
            if (destination.fate == placement.fate && destination.target == placement.target)
                box->setCurrentIndex(box->count() - 1);
        }
        connect(box, &QComboBox::currentIndexChanged, this, [this, index](int choice) {
            m_placements[index].fate = destinations().at(choice).fate;
            m_placements[index].target = destinations().at(choice).target;
            refresh();
        });
        QLabel *name = wrappedLabel(Tr::tr("%1 (%n item(s))", nullptr, section.items.size())
                                        .arg(excerpt(m_outline.nameOf(placement.section), 60)));
        name->setToolTip(plainToolTip(m_outline.textOf(section.range).left(800).trimmed().toString()));
        QHBoxLayout *row = makeRow(nullptr, {}, 8);
        row->addWidget(name, 1);
        row->addWidget(box);
        return row;
    }

    void dropUndecided()
    {
        for (qsizetype i = 0; i < m_placements.size(); ++i) {
            if (m_placements[i].fate != SectionPlacement::Fate::Undecided)
                continue;
            const QSignalBlocker blocker(m_boxes[i]);
            m_boxes[i]->setCurrentIndex(m_boxes[i]->count() - 1);
            m_placements[i].fate = SectionPlacement::Fate::Dropped;
        }
        refresh();
    }

    void refresh()
    {
        const int position = m_preview->verticalScrollBar()->value();
        m_preview->setPlainText(text());
        m_preview->verticalScrollBar()->setValue(position);
        const qsizetype left =
            std::ranges::count(m_placements, SectionPlacement::Fate::Undecided, &SectionPlacement::fate);
        m_left->setText(glyphOf(Tone::Warning) + u' '
                        + Tr::tr("%n section(s) with no place yet will be kept at the end.", nullptr, left));
        m_left->setVisible(left > 0);
        m_dropRest->setVisible(left > 0);
    }

    Outline m_outline;
    QList<SectionPlacement> m_placements;
    QList<QComboBox *> m_boxes;
    QPlainTextEdit *m_preview;
    QLabel *m_left;
    QPushButton *m_dropRest;
};

} // namespace

QDialog *askToConvert(QWidget *parent, const Outline &outline, const std::function<void(const QString &)> &convert)
{
    auto *sheet = new ConvertSheet(outline, parent);
    QObject::connect(sheet, &QDialog::accepted, parent, [=] { convert(sheet->text()); });
    sheet->open();
    return sheet;
}

} // namespace capsule
