#include "interpreter/spectrum/memory.hpp"

#include <algorithm>

namespace inkey::spectrum {
namespace {

/// A 48K machine has banks 5, 2 and 0, in that order.
constexpr std::array<std::uint32_t, Memory::kBanks> kPageOfBank = {3, 4, 2, 5, 6, 1, 7, 8};
constexpr std::uint32_t kSecondRomPage = 9;

/// Calls `use` with each part of a range that lies in one page: its address, its offset and its length.
template <typename Use>
void forEachPart(int address, std::size_t length, Use use) {
    for (std::size_t done = 0; done < length;) {
        const auto start = static_cast<Address>(address + done);
        const std::size_t part =
            std::min<std::size_t>(length - done, Memory::kPageSize - start % Memory::kPageSize);
        use(start, done, part);
        done += part;
    }
}

}  // namespace

std::string Memory::read(int address, std::size_t length) const {
    std::string bytes(length, '\0');
    forEachPart(address, length, [&](Address start, std::size_t offset, std::size_t part) {
        std::copy_n(data() + indexOf(start), part, &bytes[offset]);
    });
    return bytes;
}

void Memory::write(int address, std::string_view bytes) {
    forEachPart(address, bytes.size(), [&](Address start, std::size_t offset, std::size_t part) {
        if (start >= kDisplayAddress) std::copy_n(&bytes[offset], part, at(start));
    });
}

void Memory::addBanks() {
    bytes_.resize(std::size_t{kSecondRomPage + 1} * kPageSize);
    std::copy_n(bytes_.begin(), kPageSize, bytes_.end() - kPageSize);
}

void Memory::page(int topBank, bool secondRom, bool secondScreen) {
    pages_.front() = secondRom ? kSecondRomPage : 0;
    pages_.back() = kPageOfBank.at(topBank);
    screenPage_ = kPageOfBank[secondScreen ? 7 : 5];
}

std::span<std::uint8_t, Memory::kPageSize> Memory::bank(int number) {
    return std::span(data(), bytes_.size())
        .subspan(std::size_t{kPageOfBank.at(number)} * kPageSize)
        .first<kPageSize>();
}

std::span<const std::uint8_t, Memory::kPageSize> Memory::bank(int number) const {
    return std::span(data(), bytes_.size())
        .subspan(std::size_t{kPageOfBank.at(number)} * kPageSize)
        .first<kPageSize>();
}

}  // namespace inkey::spectrum
