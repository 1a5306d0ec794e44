#pragma once

#include "core/behaviour/births.h"
#include "core/behaviour/transfers.h"
#include "core/rules/vm/changes.h"
#include "core/rules/vm/runtime.h"
#include "core/rules/vm/thinking.h"

namespace biotope::rules {

/// A request for a cell that only one may have.
struct Occupation {
    Row agent;
    std::optional<Vec2> place; ///< Without one, any free cell will do.
    bool centres = true;       ///< Otherwise it goes to the very place.
};

/// What agents have asked for, to be settled when all have stepped.
struct Effects {
    /// What is asked of one state of a field.
    struct Ledger {
        size_t field = 0;
        const Attribute* stock = nullptr;
        const Cells* cells = nullptr;
        std::vector<Transfer> takes;
        std::vector<Transfer> gifts;
        std::uint64_t code = 0; ///< Of the field and the state, for drawing lots.
    };

    /// For an operation from Op::Eat to Op::Breed.
    void add(const Binding& binding, const Instruction& instruction, Row row, const Words& in);
    void operator+=(const Effects& later);

    std::vector<Claim> claims;
    std::vector<Ledger> ledgers;
    std::vector<Occupation> occupations;
    std::vector<Row> deaths;
    std::vector<Birth> births;
    SourcePos firstBirth;
    std::vector<Deed> deeds;
    Thoughts thoughts;

private:
    Ledger& ledgerFor(size_t field, const Attribute& stock, const Cells& cells);
};

} // namespace biotope::rules
