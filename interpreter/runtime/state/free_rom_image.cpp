#include "interpreter/runtime/state/free_rom_image.hpp"

#include <algorithm>
#include <optional>

#include "interpreter/runtime/state/report.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"
#include "interpreter/syntax/keyword.hpp"

namespace inkey::runtime {
namespace {

class Rearrangement {
public:
    explicit Rearrangement(const Rom& free) : free_(free), image_(free) {
        clearKeywordTable();
        placeKeywords();
        placeReports();
        placeTapeMessages();
        placeInterruptTail();
        mendDetails();
    }

    const Rom& image() const { return image_; }

private:
    static constexpr Address kKeywords = 0x0095;
    static constexpr int kJump = 0xC3;

    void copy(Address from, int length, Address to) { std::copy_n(&free_[from], length, &image_[to]); }

    /// Gives the jump, call or load at this address another operand.
    void redirect(Address instruction, Address to) {
        image_[instruction + 1] = to & 0xFF;
        image_[instruction + 2] = to >> 8;
    }

    /// Bit 7 marks a message's last character. Gives the address after it.
    Address placeMessage(Address address, std::string_view text) {
        std::ranges::copy(text, &image_[address]);
        image_[address + text.size() - 1] |= 0x80;
        return address + text.size();
    }

    /// A table opens with a marked byte of its own.
    Address beginTable(Address address) { return placeMessage(address, {"\0", 1}); }

    // The end of SKIP-OVER and a part of the editor go where the free ROM shows its reports.
    void clearKeywordTable() {
        constexpr Address kSkipOverEnd = 0x0091;
        constexpr Address kCursorRight = 0x0099;
        constexpr Address kRoom = rom::kReport + 1;
        copy(kSkipOverEnd, 23, kRoom);
        image_[kSkipOverEnd] = kJump;
        redirect(kSkipOverEnd, kRoom);
        redirect(0x100B, kRoom + (kCursorRight - kSkipOverEnd));
    }

    // The table of the keys' characters follows the keywords.
    void placeKeywords() {
        Address address = placeMessage(kKeywords, "?");
        for (int code = syntax::kFirstKeyword; code <= 0xFF; ++code)
            address = placeMessage(address, spelling(static_cast<syntax::Keyword>(code)));
        for (const Address user : {0x0C10, 0x3995}) redirect(user, kKeywords);
        copy(0x0239, 39, address);
    }

    void placeReports() {
        Address address = placeMessage(beginTable(0x1391), messageOf(ReportCode::ok));
        for (int number = 0; number <= errorNumberOf(ReportCode::tapeError); ++number)
            address = placeMessage(address, messageOf(reportForErrorNumber(number)));
        placeMessage(placeMessage(address, ", "), kCopyrightMessage);
    }

    void placeTapeMessages() {
        constexpr Address kTable = 0x09A1;
        Address address = placeMessage(beginTable(kTable), kStartTapeMessage);
        redirect(0x0977, kTable);
        redirect(0x078E, address - 1);
        for (const std::string_view kind : kHeaderLabels) address = placeMessage(address, kind);
    }

    // An interrupt routine may end by jumping part-way into the ROM's, with registers stacked in the original's
    // order. Each pair of pushes and of pops changes places.
    void placeInterruptTail() {
        constexpr Address kKeyInterrupt = 0x0048;
        copy(0x0046, 11, kKeyInterrupt);
        for (const int pair : {0, 5, 7}) std::swap(image_[kKeyInterrupt + pair], image_[kKeyInterrupt + pair + 1]);
    }

    void mendDetails() {
        redirect(0x0D6B, 0x0DAF);                   // CLS leaves FLAGS alone.
        redirect(0x0DA4, rom::kKeyInput);           // The keyboard's channel keeps its usual routine.
        redirect(0x1A30, 0x0F20);                   // A line number has four places, not five.
        redirect(0x2855, 0x24FB);                   // Calls of a FN share its parameters.
        std::swap(image_[0x2CE3], image_[0x2CE5]);  // A fraction's places are got by dividing.
        // OPEN # and CLOSE # know the printer's channel.
        for (const Address letter : {0x164D, 0x1753, 0x177E}) image_[letter] = 'P';
        image_[0x178A] = 0x10;
    }

    const Rom& free_;
    Rom image_;
};

}  // namespace

const Rom* rearrangedFreeRom() {
    static const std::optional<Rom> image =
        builtInRom() ? std::optional(Rearrangement(*builtInRom()).image()) : std::nullopt;
    return image ? &*image : nullptr;
}

}  // namespace inkey::runtime
