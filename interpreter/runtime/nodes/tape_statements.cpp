// SAVE, LOAD, VERIFY and MERGE, on the tape and on the RAM disc.
#include <fmt/format.h>

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/ram_disc.hpp"
#include "interpreter/runtime/io/tape_deck.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/runtime/nodes/peek_poke.hpp"
#include "interpreter/runtime/nodes/stacking.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::runtime {
namespace {

using syntax::Command;
using syntax::TapeForm;
using tape::Header;

/// An array in memory is its name and its length, then what goes on a tape.
constexpr std::size_t kArrayPrefix = 3;
constexpr std::size_t kLongestBlock = 65533;

/// What the four commands have in common: a name and a form, from which they make a header.
class TapeCommand : public Action {
protected:
    TapeCommand(Binder& binder, const syntax::Statement& statement)
        : name_(binder.string(statement.operands[0])), form_(statement.tapeForm), onRamDisc_(statement.onRamDisc) {
        if (form_ == TapeForm::array)
            array_ = binder.slot(statement.operands[1]);
        else
            for (std::size_t at = 1; at < statement.operands.size(); ++at)
                numbers_.push_back(binder.number(statement.operands[at]));
    }

    /// As far as the statement itself tells. The name is not cut to length.
    Header describe(Machine& machine) const {
        if (onRamDisc_) require128Basic(machine, "the RAM disc");
        std::string scratch;
        Header header{.name = std::string(name_->evaluate(machine, scratch))};
        std::vector<Number> numbers;
        for (const NumberPtr& node : numbers_) numbers.push_back(evaluateOver(machine, std::span(numbers), *node));
        if (form_ == TapeForm::array) return describeArray(machine.variables[array_], std::move(header));
        if (form_ == TapeForm::screen)
            return {Header::Kind::code, header.name, screen::kDisplayBytes, kDisplayAddress};
        header.kind = form_ == TapeForm::code ? Header::Kind::code : Header::Kind::program;
        if (form_ == TapeForm::program) header.start = Header::kNoAutostart;
        if (!numbers.empty()) header.start = toWord(machine, numbers[0], "an address or a line");
        if (numbers.size() > 1) header.length = toWord(machine, numbers[1], "a length");
        return header;
    }

    /// The bytes that SAVE would write for this header.
    std::string contents(Machine& machine, const Header& header) const {
        if (header.kind == Header::Kind::code) return readBlock(machine, header.start, header.length);
        if (header.kind == Header::Kind::program) {
            std::vector<tape::SavedVariable> variables;
            for (const Slot slot : machine.variables.order()) variables.push_back(toSaved(machine, slot));
            return programArea(machine) + encodeVariables(variables) + machine.map.strayBytes;
        }
        requireArray(machine);
        const Variable& array = machine.variables[array_];
        if (!array.isArray())
            fail(ReportCode::nonsense,
                 fmt::format("{0} is a simple string, which a Spectrum cannot load back: DIM {0} first",
                             array.name));
        return tape::encodeVariables({toSaved(machine, array_)}).substr(kArrayPrefix);
    }

    void requireArray(const Machine& machine) const {
        if (form_ == TapeForm::array && !machine.variables[array_].exists())
            failNotFound(machine.variables[array_]);
    }

    bool onRamDisc() const { return onRamDisc_; }

    static void throwIfRefused(const Suspension& ended) {
        if (ended.request.refusal) fail(ReportCode::tapeError, *ended.request.refusal);
    }

private:
    static Header describeArray(const Variable& array, Header header) {
        header.kind = array.isString() ? Header::Kind::characterArray : Header::Kind::numberArray;
        header.start = ((array.isString() ? 0xC0 : 0x80) | (array.name[0] & 0x1F)) << 8;
        return header;
    }

    StringPtr name_;
    TapeForm form_;
    bool onRamDisc_;
    Slot array_ = 0;
    std::vector<NumberPtr> numbers_;
};

class Save final : public TapeCommand {
public:
    Save(Binder& binder, const syntax::Statement& statement) : TapeCommand(binder, statement) {}

    Index run(Machine& machine, Index /*step*/) const override {
        Header header = describe(machine);
        if (header.name.empty() || header.name.size() > Header::kNameLength)
            fail(ReportCode::invalidFileName,
                 fmt::format("a name on tape has 1 to 10 characters, not {}", header.name.size()));
        std::string data = contents(machine, header);
        if (data.size() > kLongestBlock)
            fail(ReportCode::outOfMemory, fmt::format("{} bytes are too many for a tape block", data.size()));
        header.length = data.size();
        if (header.kind == Header::Kind::program) header.programLength = machine.programBytes;
        if (onRamDisc()) {
            saveOnRamDisc(machine, {header, std::move(data)});
            return machine.current + 1;
        }

        showPrompt(machine, kStartTapeMessage);
        tape::Tape tape{headerBlock(header), {tape::Block::kDataFlag, std::move(data)}};
        return suspend(machine, {.wait = Suspension::Wait::tapePrompt,
                                 .request = {header.name, header.kind, std::move(tape)}});
    }

    Index resume(Machine& machine, Suspension& ended) const override {
        if (ended.wait == Suspension::Wait::tapePrompt)
            return suspend(machine, {.wait = Suspension::Wait::tape, .request = std::move(ended.request)});
        throwIfRefused(ended);
        constexpr Ticks kGapBetweenBlocks = 50 * kTicksPerFrame;
        machine.clock.now += kGapBetweenBlocks;
        return machine.current + 1;
    }
};

class Load final : public TapeCommand {
public:
    Load(Binder& binder, const syntax::Statement& statement)
        : TapeCommand(binder, statement), command_(statement.command) {}

    Index run(Machine& machine, Index /*step*/) const override {
        Header wanted = describe(machine);
        wanted.name = wanted.name.substr(0, Header::kNameLength);
        if (command_ == Command::verify) requireArray(machine);
        // The game may have saved a later one than its own tape has.
        const bool mayBeSaved = !wanted.name.empty() && wanted.kind != Header::Kind::program;
        if (onRamDisc() || (tapeHolds(machine, wanted) && !mayBeSaved)) return read(machine, wanted);
        return suspend(machine,
                       {.wait = Suspension::Wait::tape, .request = {wanted.name, wanted.kind}, .wanted = wanted});
    }

    Index resume(Machine& machine, Suspension& ended) const override {
        if (!tapeHolds(machine, ended.wanted)) throwIfRefused(ended);
        return read(machine, ended.wanted);
    }

private:
    Index read(Machine& machine, const Header& wanted) const {
        TapeFile file = onRamDisc() ? loadFromRamDisc(machine, wanted) : playUntil(machine, wanted);
        if (wanted.kind == Header::Kind::code) placeCode(file.header, wanted);
        // VERIFY ! compares nothing: it loads what it finds, and leaves a program to carry on.
        if (command_ == Command::verify && onRamDisc() && wanted.kind == Header::Kind::program)
            return machine.current + 1;
        if (command_ == Command::verify && !onRamDisc())
            verify(machine, file);
        else if (wanted.kind == Header::Kind::program)
            return takeProgram(machine, file);
        else if (wanted.kind == Header::Kind::code)
            loadBlock(machine, file.header.start, file.data);
        else
            takeArray(machine, file, static_cast<char>(wanted.start >> 8));
        return machine.current + 1;
    }

    static void placeCode(Header& found, const Header& wanted) {
        if (wanted.length != 0 && found.length > wanted.length)
            fail(ReportCode::tapeError,
                 fmt::format("the tape has {} bytes, and only {} were asked for", found.length, wanted.length));
        if (wanted.start != 0) found.start = wanted.start;
    }

    void verify(Machine& machine, const TapeFile& file) const {
        if (contents(machine, file.header) != file.data)
            fail(ReportCode::tapeError, fmt::format("\"{}\" on the tape differs from what is in memory",
                                                    syntax::printable(file.header.name)));
    }

    Index takeProgram(Machine& machine, const TapeFile& file) const {
        const std::string_view data = file.data;
        const std::string_view lines = data.substr(0, file.header.programLength);
        if (command_ == Command::merge) {
            mergeProgram(machine, syntax::fromMemory(lines), data.substr(lines.size()));
            return machine.current + 1;
        }
        const Place place = (*machine.code)[machine.current].place;
        loadProgram(machine, syntax::fromMemory(lines), data.substr(lines.size()));
        keepStoredLines(machine, lines);
        if (file.header.start < kNoLineFrom) return machine.code->jumpTo(file.header.start).to;
        return place.isDirect() ? machine.current + 1 : machine.code->end();
    }

    static void takeArray(Machine& machine, const TapeFile& file, char nameByte) {
        const std::string stored = nameByte + tape::wordBytes(file.data.size()) + file.data;
        std::string_view unread = stored;
        const std::vector<tape::SavedVariable> arrays = tape::decodeVariables(unread);
        if (arrays.empty()) fail(ReportCode::tapeError, "the data on the tape is not a whole array");
        restore(machine, arrays[0]);
    }

    Command command_;
};

}  // namespace

ActionPtr bindSave(Binder& binder, const syntax::Statement& statement) {
    return std::make_unique<Save>(binder, statement);
}
ActionPtr bindLoad(Binder& binder, const syntax::Statement& statement) {
    return std::make_unique<Load>(binder, statement);
}

}  // namespace inkey::runtime
