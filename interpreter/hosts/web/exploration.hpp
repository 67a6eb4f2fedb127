// `inkey explore` on a program's files, a round at a time.
#pragma once

#include <memory>

#include "interpreter/hosts/web/folder_tapes.hpp"
#include "interpreter/tools/explore/explorer.hpp"

namespace inkey::web {

struct ExploreProgress {
    bool isDone = false;
    bool isSearching = false;
    std::size_t reached = 0;
    std::size_t statements = 0;
    std::size_t bugs = 0;
};

class Exploration {
public:
    /// Throws driver::UserError.
    explicit Exploration(const ProgramFile& files);

    ExploreProgress runRound();
    /// It goes on to cut down and write up what it has.
    void stopSearching() { explorer_.stopSearching(); }
    /// New scripts and goldens, for the folder `tests`.
    std::vector<NamedFile> files() const;

private:
    ProgramFile files_;
    source::Loaded loaded_ = load(files_);
    FolderTapes tapes_{files_};
    explore::Explorer explorer_;
};

std::shared_ptr<Exploration> startExploring(const ProgramFile& files);

}  // namespace inkey::web
