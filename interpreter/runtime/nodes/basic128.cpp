#include "interpreter/runtime/nodes/basic128.hpp"

#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/ram_disc.hpp"
#include "interpreter/runtime/nodes/stacking.hpp"
#include "interpreter/runtime/play/play.hpp"
#include "interpreter/runtime/state/costs128.hpp"
#include "interpreter/syntax/basic128.hpp"

namespace inkey::runtime {
namespace {

using syntax::Command;

class Statement128 final : public Action {
public:
    Statement128(Binder& binder, const syntax::Statement& statement)
        : command_(statement.command), feature_(syntax::featureOf128(statement)) {
        for (const syntax::Expression& operand : statement.operands) {
            if (command_ == Command::play) binder.charge(cost128::kString);
            operands_.push_back(binder.string(operand));
        }
    }

    Index run(Machine& machine, Index /*step*/) const override {
        require128Basic(machine, feature_);
        std::vector<std::string> strings;
        for (const StringPtr& operand : operands_) {
            std::string scratch;
            strings.emplace_back(evaluateOver(machine, std::span(strings), *operand, scratch));
        }
        switch (command_) {
        case Command::play: return startPlaying(machine, std::move(strings));
        case Command::catalogue: return printCatalogue(machine);
        case Command::erase: eraseFromRamDisc(machine, strings[0]); return machine.current + 1;
        default: enter48Basic(machine); fail(ReportCode::ok, {});
        }
    }

    Index resume(Machine& machine, Suspension& ended) const override {
        return command_ == Command::play ? goOnPlaying(machine, ended) : machine.current + 1;
    }

private:
    static Index printCatalogue(Machine& machine) {
        selectStream(machine, kPrintStream);
        const std::string listing = listRamDisc(machine);
        const Ticks files = machine.spectrum128.catalogue.size();
        // The ROM goes through the whole catalogue to find each name.
        machine.clock.now +=
            listing.size() * cost128::kListedCharacter + files * (files + 1) * cost128::kSortedEntry;
        print(machine, listing);
        if (machine.printing.held) return suspend(machine, {.wait = Suspension::Wait::scrollPrompt});
        return machine.current + 1;
    }

    Command command_;
    std::string_view feature_;
    std::vector<StringPtr> operands_;
};

}  // namespace

ActionPtr bind128Statement(Binder& binder, const syntax::Statement& statement) {
    return std::make_unique<Statement128>(binder, statement);
}

}  // namespace inkey::runtime
