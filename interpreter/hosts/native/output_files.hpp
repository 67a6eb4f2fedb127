// The files that a run leaves: its last screen, its sound, its printer paper and its clip.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "interpreter/hosts/native/clip.hpp"
#include "interpreter/hosts/native/run_options.hpp"
#include "interpreter/hosts/system/writing.hpp"
#include "interpreter/live/spectator.hpp"
#include "screen/sound/wav.hpp"

namespace inkey::native {

/// Throws FileError if a file that the run would write, or one of `others`, would replace what it should not.
void checkOutputs(const RunOptions& options, std::vector<system::Output> others = {});

/// An empty path means that no file is wanted. If writing fails, it says why on standard error and gives false.
/// `option` is the one that asks for the file, and is its maker.
bool writeIfWanted(const std::filesystem::path& path, std::string option,
                   const std::function<std::string()>& makeBytes);

/// For work that writes to standard output, and has more to follow it. A reader that goes away, as `head` does,
/// ends just that work, so that no file is lost and no failure becomes a success.
void untilPipeCloses(const std::function<void()>& work);

/// A PNG, or the 6912 bytes of the display if the name ends in .scr.
std::string screenshotBytes(const std::filesystem::path& path, const screen::Picture& picture,
                            std::optional<unsigned> scale = {});
/// Throws FileError.
void writeScreenshot(const std::filesystem::path& path, const runtime::Machine& machine);

class OutputFiles {
public:
    static constexpr std::size_t kMostPrinterRows = 20'000;

    /// Throws as `checkOutputs` does.
    explicit OutputFiles(const RunOptions& options);

    /// Keeps what the options ask for.
    void add(const runtime::Outputs& outputs);

    /// A clip is of what a console shows, if there is one. Null stays null.
    std::unique_ptr<screen::Console> filmed(std::unique_ptr<screen::Console> console) const;
    /// With no console, it is made from each frame of the run.
    void startFilm(const runtime::Machine& machine);
    void film(const runtime::Machine& machine, const runtime::Outputs& outputs);

    /// Writes every file that it can, and says on standard error what went wrong. Gives false if one failed.
    bool write(const runtime::Machine& machine);

private:
    std::string paperBytes(const runtime::Machine& machine) const;

    const RunOptions& options_;
    screen::WavRecorder sound_;
    std::vector<runtime::Row> paper_;
    bool paperRanOut_ = false;
    std::shared_ptr<Clip> clip_;
    std::optional<live::Spectator> spectator_;
};

}  // namespace inkey::native
