#include "interpreter/hosts/native/output_files.hpp"

#include <fmt/format.h>

#include "interpreter/convert/screen_file.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/runtime/view.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::native {
namespace {

constexpr unsigned kUsualScale = 2;
/// Before the clip starts again.
constexpr runtime::Ticks kLastPicture = 2 * runtime::kTicksPerSecond;

screen::Image paperImage(const std::vector<runtime::Row>& paper) {
    constexpr screen::Rgba kBlack{0, 0, 0, 255};
    constexpr screen::Rgba kWhite{255, 255, 255, 255};
    constexpr int kSize = screen::kCellSize;
    screen::Image image =
        screen::Image::filled(screen::kWidth, std::max(static_cast<int>(paper.size()) * kSize, 1), kWhite);
    for (int y = 0; y < static_cast<int>(paper.size()) * kSize; ++y)
        for (int x = 0; x < screen::kWidth; ++x)
            if ((paper[y / kSize][x / kSize][y % kSize] & 0x80 >> x % kSize) != 0) image.at(x, y) = kBlack;
    return image;
}

std::string paperText(const std::vector<runtime::Row>& paper, const runtime::Machine& machine) {
    const screen::CellReader reader(runtime::charactersOf(machine));
    std::string text;
    for (const runtime::Row& row : paper) text += runtime::rowText(row, reader) + '\n';
    return text;
}

}  // namespace

void checkOutputs(const RunOptions& options, std::vector<system::Output> others) {
    others.insert(
        others.end(),
        {{options.screenshot}, {options.sound, tape::Format::Holds::tape}, {options.printer}, {options.clip}});
    system::checkOutputs(others, {options.file == "-" ? "/dev/stdin" : options.file, options.font, options.rom});
}

bool writeIfWanted(const std::filesystem::path& path, std::string option,
                   const std::function<std::string()>& makeBytes) {
    try {
        if (!path.empty()) system::complain(system::writeFile(path, makeBytes(), {std::move(option)}));
        return true;
    } catch (const system::FileError& error) {
        system::complain(error.what());
        return false;
    }
}

void untilPipeCloses(const std::function<void()>& work) {
    try {
        work();
    } catch (const system::OutputError& error) {
        if (!error.isClosedPipe()) throw;
    }
}

std::string screenshotBytes(const std::filesystem::path& path, const screen::Picture& picture,
                            std::optional<unsigned> scale) {
    const screen::Image shown = screen::render(picture, static_cast<int>(scale.value_or(kUsualScale)));
    return convert::writeScreen(tape::formatOf(path).id, picture.display, shown);
}

void writeScreenshot(const std::filesystem::path& path, const runtime::Machine& machine) {
    system::complain(system::writeFile(path, screenshotBytes(path, runtime::pictureOf(machine)), {"--screenshot"}));
}

OutputFiles::OutputFiles(const RunOptions& options) : options_(options) {
    checkOutputs(options);
    if (options.clip.empty()) return;
    clip_ = std::make_shared<Clip>(static_cast<int>(options.scale.value_or(kUsualScale)));
    // Flat out, there would be nothing to see.
    spectator_.emplace(options.speed == driver::Speed::real ? options.speed : driver::Speed::automatic,
                       std::bind_front(&Clip::add, clip_));
}

std::unique_ptr<screen::Console> OutputFiles::filmed(std::unique_ptr<screen::Console> console) const {
    return console && clip_ ? native::filmed(std::move(console), clip_) : std::move(console);
}

void OutputFiles::startFilm(const runtime::Machine& machine) {
    if (spectator_) spectator_->start(machine);
}

void OutputFiles::film(const runtime::Machine& machine, const runtime::Outputs& outputs) {
    if (spectator_ && !clip_->wasCut()) spectator_->follow(machine, outputs);
}

void OutputFiles::add(const runtime::Outputs& outputs) {
    if (!options_.sound.empty()) sound_.add(outputs.sound());
    if (!options_.printer.empty()) {
        paperRanOut_ |= paper_.size() + outputs.printer.size() > kMostPrinterRows;
        if (!paperRanOut_) paper_.insert(paper_.end(), outputs.printer.begin(), outputs.printer.end());
    }
}

std::string OutputFiles::paperBytes(const runtime::Machine& machine) const {
    const bool picture = tape::formatOf(options_.printer).id == tape::Format::png;
    return picture ? screen::encodePng(paperImage(paper_)) : paperText(paper_, machine);
}

bool OutputFiles::write(const runtime::Machine& machine) {
    screen::WavRecorder sound = sound_;
    sound.finish(runtime::toSeconds(machine.clock.now));
    if (sound.wasCut())
        system::complain(fmt::format("the recording stops after {} minutes", screen::kMaxWavSeconds / 60));
    if (paperRanOut_) system::complain(fmt::format("the printer's paper ran out at {} rows", paper_.size()));
    bool written = writeIfWanted(options_.screenshot, "--screenshot", [&] {
        return screenshotBytes(options_.screenshot, runtime::pictureOf(machine), options_.scale);
    });
    written &= writeIfWanted(options_.sound, "--sound", [&] { return sound.bytes(); });
    // A listing on paper may be all that is left of a program.
    written &= writeIfWanted(options_.printer, "--printer " + options_.file.stem().string(),
                             [&] { return paperBytes(machine); });
    if (clip_ && clip_->wasCut())
        system::complain(fmt::format("the clip stops after {} minutes", Clip::kLongestMinutes));
    written &= writeIfWanted(options_.clip, "--clip", [&] {
        spectator_->linger(machine, kLastPicture);
        return clip_->finish();
    });
    return written;
}

}  // namespace inkey::native
