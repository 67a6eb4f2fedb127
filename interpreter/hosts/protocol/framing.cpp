#include "interpreter/hosts/protocol/framing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "interpreter/syntax/characters.hpp"

namespace inkey::protocol {
namespace {

constexpr std::string_view kLengthField = "Content-Length:";

/// As in HTTP, a field's name may be in any case.
std::size_t findLengthField(std::string_view text) {
    const std::size_t colon = kLengthField.size() - 1;
    for (std::size_t at = text.find(':', colon); at != std::string_view::npos; at = text.find(':', at + 1))
        if (std::ranges::equal(text.substr(at - colon, colon + 1), kLengthField, {}, syntax::toLower,
                               syntax::toLower))
            return at - colon;
    return std::string_view::npos;
}

/// With its blank line. A bare line feed counts as a line's end, for those who type messages.
std::optional<std::string_view> headerOf(std::string_view text) {
    const std::size_t end = std::min(text.find("\n\r\n"), text.find("\n\n"));
    if (end == std::string_view::npos) return std::nullopt;
    return text.substr(0, text.find('\n', end + 1) + 1);
}

std::optional<std::size_t> lengthIn(std::string_view header) {
    const std::size_t field = findLengthField(header);
    if (field == std::string_view::npos || (field > 0 && header[field - 1] != '\n')) return std::nullopt;
    const std::string_view value = header.substr(header.find_first_not_of(' ', field + kLengthField.size()));
    std::size_t length = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), length);
    if (error != std::errc() || (*end != '\r' && *end != '\n')) return std::nullopt;
    return length;
}

}  // namespace

std::string framed(std::string_view content) {
    return fmt::format("{} {}\r\n\r\n{}", kLengthField, content.size(), content);
}

void Unframer::add(std::string_view bytes) {
    buffer_.erase(0, at_).append(bytes);
    at_ = 0;
}

std::optional<Delivery> Unframer::next() {
    findStart();
    if (isLost_) return std::nullopt;
    const std::optional<std::string_view> header = headerOf(rest().substr(0, kLargestHeader));
    if (!header && rest().size() < kLargestHeader) return std::nullopt;
    if (!header) return giveUp(fmt::format("a header must end with a blank line within {} bytes", kLargestHeader));
    const std::optional<std::size_t> length = lengthIn(*header);
    if (!length || *length > largestMessage_)
        return giveUp(fmt::format("a header must have a Content-Length from 0 to {}", largestMessage_));
    if (rest().size() < header->size() + *length) return std::nullopt;

    Delivery delivery{.content = std::string(rest().substr(header->size(), *length))};
    at_ += header->size() + *length;
    return delivery;
}

void Unframer::findStart() {
    const std::size_t start = isLost_ ? findLengthField(rest()) : rest().find_first_not_of("\r\n");
    if (start != std::string_view::npos) {
        at_ += start;
        isLost_ = false;
    } else {
        // The field's name may have arrived in part.
        at_ = buffer_.size() - (isLost_ ? std::min(rest().size(), kLengthField.size()) : 0);
    }
}

Delivery Unframer::giveUp(std::string fault) {
    ++at_;
    isLost_ = true;
    return {.fault = std::move(fault)};
}

}  // namespace inkey::protocol
