// A person at inkey itself: the real session, on real files, with only the console pretended.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <condition_variable>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "interpreter/driver/describe.hpp"
#include "interpreter/hosts/native/console_session.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/runtime/memory/program_area.hpp"

namespace inkey::tests {

class Folder {
public:
    Folder() {
        std::string name = std::filesystem::temp_directory_path() / "inkey-XXXXXX";
        REQUIRE(mkdtemp(name.data()) != nullptr);
        path = name;
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder() { std::filesystem::remove_all(path); }

    std::string read(const std::string& name) const { return system::readFile(path / name); }
    void write(const std::string& name, std::string_view bytes) const {
        std::ofstream(path / name, std::ios::binary) << bytes;
    }
    std::set<std::string> names() const {
        std::set<std::string> all;
        for (const auto& entry : std::filesystem::directory_iterator(path)) all.insert(entry.path().filename());
        return all;
    }

    std::filesystem::path path;
};

/// The session has a thread of its own, and takes turns with the test: only one of them ever runs.
class Desk final : private screen::Console {
public:
    static constexpr int kPatience = 10'000;

    explicit Desk(const Folder& folder, const std::string& file = {}, native::RunOptions options = {},
                  int bursts = kPatience)
        : options_(inFolder(std::move(options), folder, file)),
          job_(options_, file.empty() ? source::Loaded{} : source::loadFile(options_.file), nullptr) {
        session_ = std::thread([this] {
            awaitTurn(true);
            native::runAttended(job_, files_, *this);
            hasEnded = true;
            giveTurn(false);
        });
        send({}, bursts);
    }

    ~Desk() override {
        while (!hasEnded) send({screen::Command::quit});
        session_.join();
    }

    /// Comes back when the program has stopped or wants a key, or has gone on for `bursts` of its pictures.
    Desk& send(std::vector<screen::Event> events, int bursts = kPatience) {
        events_ = std::move(events);
        burstsLeft_ = bursts;
        restingWaits_ = 0;
        if (hasEnded) return *this;
        giveTurn(true);
        awaitTurn(false);
        return *this;
    }
    Desk& type(std::string text) { return send({screen::Paste{std::move(text)}}); }
    Desk& escape() { return send({screen::Command::breakKey}); }

    const runtime::Machine& machine() { return job_.machine(); }
    syntax::Program program() { return runtime::currentProgram(machine()); }
    /// However the text is wrapped between words.
    bool shows(std::string_view text) {
        std::string shown = driver::screenAsText(machine());
        std::ranges::replace(shown, '\n', ' ');
        return shown.find(text) != std::string::npos;
    }

    std::string title;
    bool hasEnded = false;

private:
    static native::RunOptions inFolder(native::RunOptions options, const Folder& folder, const std::string& file) {
        options.file = file.empty() ? "" : folder.path / file;
        options.tapeFolder = folder.path;
        options.showing = native::Showing::terminal;
        options.speed = driver::Speed::max;
        options.seed = 1;
        return options;
    }

    void show(const screen::Picture& /*picture*/) override {}
    void setTitle(std::string_view text) override { title = text; }
    bool reportsReleases() const override { return true; }

    // A program may be seen stopped just before the session turns to the prompt, so one look is not enough.
    std::vector<screen::Event> wait(std::chrono::milliseconds /*timeout*/) override {
        const bool rests = machine().report || runtime::awaitsKey(machine());
        restingWaits_ = rests ? restingWaits_ + 1 : 0;
        if (events_.empty() && (rests ? restingWaits_ > 2 : --burstsLeft_ < 1)) {
            giveTurn(false);
            awaitTurn(true);
        }
        return std::exchange(events_, {});
    }

    void giveTurn(bool toSession) {
        const std::lock_guard lock(mutex_);
        isSessionsTurn_ = toSession;
        turnChanged_.notify_one();
    }

    void awaitTurn(bool ofSession) {
        std::unique_lock lock(mutex_);
        turnChanged_.wait(lock, [&] { return isSessionsTurn_ == ofSession; });
    }

    native::RunOptions options_;
    native::Job job_;
    native::PromptFiles files_{job_, true};
    std::vector<screen::Event> events_;
    int burstsLeft_ = 0;
    int restingWaits_ = 0;
    std::mutex mutex_;
    std::condition_variable turnChanged_;
    bool isSessionsTurn_ = false;
    std::thread session_;
};

}  // namespace inkey::tests
