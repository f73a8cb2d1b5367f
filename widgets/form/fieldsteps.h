#pragma once

namespace capsule {

class CardStack;
class Document;
class FormView;
class ItemRow;

/// Moves the focus from field to field of the form, building the rows that it comes to.
class FieldSteps {
public:
    FieldSteps(FormView *form, CardStack *stack, const Document &document);

    /// False where there is no further field.
    bool step(int direction) const;
    /// False also where Tab is to stop at what lies between two rows, such as a missing section's button.
    bool tab(bool next) const;

private:
    ItemRow *rowBeside(ItemRow *row, int direction) const;

    FormView *m_form;
    CardStack *m_stack;
    const Document &m_document;
};

} // namespace capsule
