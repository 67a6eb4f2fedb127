#include "screen/terminal/input_decoder.hpp"

#include <utility>

namespace inkey::screen {
namespace {

constexpr char kEscape = '\x1b';
constexpr std::string_view kPasteStart = "\x1b[200~";
constexpr std::string_view kPasteEnd = "\x1b[201~";
constexpr std::size_t kMaxSequenceBytes = 64;
constexpr std::chrono::milliseconds kEscapePatience{40};
constexpr std::chrono::milliseconds kPastePatience{2000};

constexpr char32_t withControl(char letter) { return letter - '@'; }

std::optional<Event> eventForCharacter(char32_t character) {
    switch (character) {
    case withControl('A'): return EditKey::home;
    case withControl('C'): return Command::quit;
    case withControl('D'): return EditKey::deleteForward;
    case withControl('E'): return EditKey::end;
    default: break;
    }
    if (const auto key = keyFor(character)) return KeyDown{*key};
    return std::nullopt;
}

/// ESC [ NUMBER ~, where terminals disagree over the numbers for Home and End.
std::optional<Event> eventForNumber(int number) {
    if (number == 1 || number == 7) return EditKey::home;
    if (number == 4 || number == 8) return EditKey::end;
    if (number == 3) return EditKey::deleteForward;
    if (number == 12) return Command::changeSpeed;
    if (number == 14) return KeyDown{key::kCapsLock};
    if (number == 24) return Command::screenshot;
    return std::nullopt;
}

/// Kitty numbers the keys that type nothing from Unicode's private area.
std::optional<Event> eventForCode(const KeyReport& report) {
    switch (report.code) {
    case kEscape: return Command::breakKey;
    case 57414: return KeyDown{key::kEnter};
    case 57417: return KeyDown{key::kLeft};
    case 57418: return KeyDown{key::kRight};
    case 57419: return KeyDown{key::kUp};
    case 57420: return KeyDown{key::kDown};
    case 57441:
    case 57447: return KeyDown{key::kCapsShift};
    case 57442:
    case 57448: return KeyDown{key::kSymbolShift};
    default: return eventForCharacter(report.typed);
    }
}

std::optional<Event> eventFor(const KeyReport& report) {
    switch (report.last) {
    case 'A': return KeyDown{key::kUp};
    case 'B': return KeyDown{key::kDown};
    case 'C': return KeyDown{key::kRight};
    case 'D': return KeyDown{key::kLeft};
    case 'H': return EditKey::home;
    case 'F': return EditKey::end;
    case 'Q': return Command::changeSpeed;
    case 'S': return KeyDown{key::kCapsLock};
    case '~': return eventForNumber(report.code);
    case 'u': return eventForCode(report);
    default: return std::nullopt;
    }
}

bool startsSequence(char byte) { return byte == '[' || byte == 'O'; }

bool isParameterByte(char byte) { return byte >= ' ' && byte < '@'; }

}  // namespace

std::vector<Event> InputDecoder::feed(std::string_view bytes) {
    unread_ += bytes;
    std::string_view rest = unread_;
    while (!rest.empty()) {
        const std::size_t used = pasting_             ? readPaste(rest)
                                 : rest[0] == kEscape ? readEscape(rest)
                                                      : readCharacter(rest);
        if (used == 0) break;
        rest.remove_prefix(used);
    }
    unread_.erase(0, unread_.size() - rest.size());
    return held_.takeEvents();
}

std::optional<std::chrono::milliseconds> InputDecoder::patience() const {
    if (pasting_) return kPastePatience;
    if (!unread_.empty()) return kEscapePatience;
    return std::nullopt;
}

std::vector<Event> InputDecoder::giveUp() {
    std::string unread = std::exchange(unread_, {});
    if (std::exchange(pasting_, false)) return {Paste{std::move(unread)}};
    if (!unread.empty() && unread.find_first_not_of(kEscape) == std::string::npos) return {Command::breakKey};
    if (unread.size() == 2 && startsSequence(unread[1])) return {KeyDown{static_cast<Key>(unread[1])}};
    return {};
}

std::string InputDecoder::takeControls() { return std::exchange(controls_, {}); }

std::size_t InputDecoder::readCharacter(std::string_view bytes) {
    const std::size_t length = utf8Length(bytes[0]);
    const std::u32string decoded = decodeUtf8(bytes.substr(0, length));
    if (decoded.front() == kInvalidCodePoint) {
        const bool unfinished = bytes.size() < length && decoded.back() == kInvalidCodePoint;
        return unfinished ? 0 : 1;
    }
    if (const auto event = eventForCharacter(decoded.front())) held_.add(*event);
    return length;
}

std::size_t InputDecoder::readEscape(std::string_view bytes) {
    if (bytes.size() == 1) return 0;
    // Alt puts an escape before its key, which is then read as if it were alone.
    if (bytes[1] == kEscape) {
        if (bytes.size() == 2) return 0;
        if (!startsSequence(bytes[2])) held_.add(Command::breakKey);
    }
    if (!startsSequence(bytes[1])) return 1;
    std::size_t last =
        bytes.starts_with("\x1b[[") ? 3 : 2;  // The Linux console's function keys double the bracket.
    while (last < bytes.size() && isParameterByte(bytes[last])) ++last;
    if (last >= bytes.size()) return last > kMaxSequenceBytes ? last : 0;
    if (bytes[last] < ' ') return last;  // A control character breaks the sequence off, and still counts.
    pasting_ = bytes.starts_with(kPasteStart);
    readSequence(bytes.substr(2, last - 1));
    return last + 1;
}

/// `body` is what follows ESC [ or ESC O.
void InputDecoder::readSequence(std::string_view body) {
    constexpr std::string_view kFocusLost = "O";
    if (body == kFocusLost) return releaseAll();
    if (body == "[B") held_.add(Command::changeSpeed);
    if (body == "[D") held_.add(KeyDown{key::kCapsLock});
    if (body.starts_with('[') || body.starts_with('?')) return;

    KeyReport report = readKeyReport(body);
    hasReleases_ |= report.provesReleases;
    const std::string holder = std::to_string(report.code) + report.last;
    if (report.action == KeyReport::Action::release) return held_.release(holder);
    if (report.last == 'u' && report.withControl && report.code >= '@' && report.code <= 'z') {
        report.typed = report.code % ' ';
        if (report.action == KeyReport::Action::press) controls_ += static_cast<char>(report.typed);
        if (report.typed == withControl('C')) return;
    }
    const std::optional<Event> event = eventFor(report);
    if (!event) return;
    // A key repeats what it typed as it went down, whatever Shift has done since.
    if (const auto* down = std::get_if<KeyDown>(&*event); down && hasReleases_)
        held_.press(holder, {held_.keyOf(holder).value_or(down->key), report.action == KeyReport::Action::repeat});
    else if (report.action == KeyReport::Action::press || !std::holds_alternative<Command>(*event))
        held_.add(*event);
}

std::size_t InputDecoder::readPaste(std::string_view bytes) {
    const std::size_t end = bytes.find(kPasteEnd);
    pasting_ = end == std::string_view::npos;
    if (pasting_ && bytes.size() < kMaxPasteBytes + kPasteEnd.size()) return 0;
    held_.add(Paste{std::string(bytes.substr(0, pasting_ ? kMaxPasteBytes : end))});
    return pasting_ ? kMaxPasteBytes : end + kPasteEnd.size();
}

}  // namespace inkey::screen
