#include "interpreter/source/contents.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <stdexcept>

#include "interpreter/source/directives.hpp"
#include "interpreter/source/encoding.hpp"
#include "interpreter/source/model.hpp"
#include "interpreter/source/parts.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/source/snapshot_program.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/tape/disk_file.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::source {
namespace {

std::string stemOf(const Medium& medium) { return std::filesystem::path(medium.ownName).stem().string(); }

Loaded loadText(const Medium& medium, const LoadOptions& options) {
    std::optional<std::string> text = decodeText(medium.bytes);
    if (!text)
        return refusal(medium.name, "this is a binary file, not BASIC text, a tape, a snapshot or an archive");
    if (text->find_first_not_of(" \t\n") == std::string::npos) return refusal(medium.name, "the file is empty");
    if (static_cast<std::size_t>(std::ranges::count(*text, '\n')) >= kMaxFileLines)
        return refusal(medium.name, fmt::format("the file has too many lines: the limit is {}", kMaxFileLines));
    return readWithParts(medium, *text, options);
}

Loaded loadMedium(const Medium& medium, const LoadOptions& options, std::string_view wanted) {
    if (!medium.fault.empty()) return refusal(medium.name, medium.fault);
    if (medium.tape) return loadFromTape(*medium.tape, medium.name, wanted);
    if (medium.snapshot) return loadFromSnapshot(medium.snapshot, medium.name);
    // A listing may have any name, so the name only explains a failure.
    Loaded loaded = loadText(medium, options);
    const std::string_view whatItIs = tape::formatOf(medium.ownName).refusal;
    return loaded.ok() || whatItIs.empty() ? std::move(loaded) : refusal(medium.name, std::string(whatItIs));
}

/// For a medium that holds at least one.
std::vector<std::string> programNames(const Medium& medium) {
    if (!medium.tape) return {stemOf(medium)};
    std::vector<std::string> names;
    for (ProgramEntry& entry : programsOn(medium.tape->tape)) names.push_back(std::move(entry.name));
    return names;
}

bool holdsProgram(const Medium& medium) {
    if (medium.tape) return !programsOn(medium.tape->tape).empty();
    if (medium.snapshot) return loadFromSnapshot(medium.snapshot, medium.name).ok();
    return medium.fault.empty() && tape::extensionOf(medium.ownName) == ".bas";
}

/// A listing that another includes is a part of that program. If they include each other, all stay to say so.
void dropIncluded(std::vector<const Medium*>& media) {
    std::set<std::string> included;
    for (const Medium* medium : media) {
        if (medium->tape || medium->snapshot) continue;
        const std::string text = decodeText(medium->bytes).value_or("");
        for (const Row& row : splitRows(text)) {
            try {
                if (partDirectiveOf(row.content) == directive::kInclude)
                    included.insert(pathNamedBy(row.content, medium->ownName));
            } catch (const std::invalid_argument&) {
                // Loading it says what is wrong.
            }
        }
    }
    const auto isIncluded = [&](const Medium* medium) { return included.contains(medium->ownName); };
    if (!std::ranges::all_of(media, isIncluded)) std::erase_if(media, isIncluded);
}

/// What is wrong with the files of an archive that give no program, and might have.
std::vector<Diagnostic> faultsAmong(const Contents& contents) {
    std::vector<Diagnostic> faults;
    for (const Medium& medium : contents.media)
        if (contents.media.size() > 1 && !medium.damage().empty() && !holdsProgram(medium))
            faults.push_back({.severity = Severity::warning, .file = medium.name, .message = medium.damage()});
    return faults;
}

Loaded withFaults(Loaded loaded, const Contents& contents) {
    const std::vector<Diagnostic> faults = faultsAmong(contents);
    loaded.diagnostics.insert(loaded.diagnostics.begin(), faults.begin(), faults.end());
    return loaded;
}

struct Candidate {
    const Medium* medium;
    std::string name;
    std::size_t place;  ///< On its medium, from 1.
};

std::vector<Candidate> candidatesIn(const std::vector<const Medium*>& media) {
    std::vector<Candidate> candidates;
    for (const Medium* medium : media) {
        std::size_t place = 0;
        for (std::string& name : programNames(*medium)) candidates.push_back({medium, std::move(name), ++place});
    }
    return candidates;
}

std::string describe(const std::vector<Candidate>& candidates) {
    std::vector<std::string> items;
    for (const Candidate& each : candidates)
        if (items.size() < kMaxProgramsNamed)
            items.push_back(fmt::format("{} \"{}\" in {}", items.size() + 1, each.name, each.medium->ownName));
    if (candidates.size() > items.size()) items.emplace_back("and more, which `inkey list` shows");
    return fmt::format("--program takes one of {}", fmt::join(items, ", "));
}

/// How well `wanted` names a program: 0 is best, and nothing is not at all.
std::optional<int> rankOf(const Candidate& candidate, std::size_t number, std::string_view wanted) {
    const std::filesystem::path file = candidate.medium->ownName;
    const std::vector<std::string> names = {file.string(), file.filename().string(), std::to_string(number),
                                            candidate.name, file.stem().string()};
    if (const auto exact = std::ranges::find(names, wanted); exact != names.end()) return exact - names.begin();
    return std::ranges::count(names, lowerCase(wanted), lowerCase) > 0 ? std::optional(names.size()) : std::nullopt;
}

}  // namespace

Medium readMedium(std::string bytes, std::string name, std::string ownName) {
    Medium medium{std::move(name), std::move(ownName), std::move(bytes)};
    if (medium.bytes.empty())
        medium.fault = "the file is empty";
    else if (medium.bytes.size() > kMaxFileSize)
        medium.fault = fmt::format("the file is too big: the limit is {} MiB", kMaxFileSize >> 20);
    else if (tape::isDiskFile(medium.bytes))
        medium.tape = tape::decodeDiskFile(medium.bytes, syntax::unescape(stemOf(medium), syntax::Escapes::none));
    else if (tape::tapeFormatOfBytes(medium.bytes) || tape::formatOf(medium.ownName).isTapOrTzx())
        medium.tape = tape::decodeTape(medium.bytes);
    return medium;
}

Contents readContents(std::string_view bytes, std::string_view name) {
    Contents contents{std::string(name)};
    contents.media.push_back(readMedium(std::string(bytes), contents.name, contents.name));
    return contents;
}

std::vector<const Medium*> mediaWithPrograms(const Contents& contents) {
    std::vector<const Medium*> media;
    for (const Medium& medium : contents.media)
        if (holdsProgram(medium)) media.push_back(&medium);
    dropIncluded(media);
    if (!media.empty()) return media;
    // Beside a tape, a text with a few lines of BASIC in it is only the instructions.
    for (const Medium& medium : contents.media)
        if (!medium.tape && !medium.snapshot && isListing(medium.bytes)) media.push_back(&medium);
    return media;
}

bool isListing(std::string_view bytes) {
    const std::string text = decodeText(bytes).value_or("");
    return std::ranges::any_of(splitRows(text), &Row::startsStatement) && loadBytes(text, "").ok();
}

Choice choose(const Contents& contents, std::string_view wanted) {
    if (contents.media.size() == 1)
        return {&contents.media[0], std::string(wanted == contents.media[0].ownName ? "" : wanted)};
    const std::vector<const Medium*> media = mediaWithPrograms(contents);
    if (media.empty()) return {.fault = "the archive holds no BASIC program: `inkey list` shows what it has"};
    if (wanted.empty() && media.size() == 1) return {media[0]};
    const std::vector<Candidate> candidates = candidatesIn(media);
    if (wanted.empty()) return {.fault = "the archive holds several programs: " + describe(candidates)};
    Choice best{.fault = fmt::format("the archive has no program \"{}\": {}", wanted, describe(candidates))};
    std::optional<int> bestRank;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Candidate& candidate = candidates[index];
        const std::optional<int> rank = rankOf(candidate, index + 1, wanted);
        if (!rank || (bestRank && rank >= bestRank)) continue;
        bestRank = rank;
        best = {candidate.medium, candidate.place == 1 ? "" : std::to_string(candidate.place)};
    }
    return best;
}

Loaded loadChosen(const Contents& contents, const LoadOptions& options) {
    const Choice choice = choose(contents, options.tapeProgram);
    Loaded loaded =
        choice.medium ? loadMedium(*choice.medium, options, choice.program) : refusal(contents.name, choice.fault);
    applyModel(loaded, options.model);
    return withFaults(std::move(loaded), contents);
}

std::vector<Loaded> loadEach(const Contents& contents, const LoadOptions& options) {
    std::vector<Loaded> programs;
    const bool isLoneText = contents.media.size() == 1 && !contents.media[0].tape;
    if (options.tapeProgram.empty() && !isLoneText) {
        for (const Medium* medium : mediaWithPrograms(contents)) {
            if (medium->tape)
                std::ranges::move(loadEachFromTape(*medium->tape, medium->name, programs.size() + 1),
                                  std::back_inserter(programs));
            else
                programs.push_back(loadMedium(*medium, options, ""));
        }
    }
    for (Loaded& loaded : programs) applyModel(loaded, options.model);
    if (programs.empty())
        programs.push_back(loadChosen(contents, options));
    else
        programs[0] = withFaults(std::move(programs[0]), contents);
    return programs;
}

}  // namespace inkey::source
