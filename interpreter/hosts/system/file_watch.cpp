#include "interpreter/hosts/system/file_watch.hpp"

namespace inkey::system {

FileWatch::FileWatch(std::filesystem::path path)
    : path_(std::move(path)), reported_(stamp()), lastSeen_(reported_) {}

bool FileWatch::wasSaved() {
    const auto now = std::chrono::steady_clock::now();
    if (now < nextLook_) return false;
    nextLook_ = now + kInterval;
    const Stamp current = stamp();
    if (std::exchange(lastSeen_, current) != current || !current) return false;
    return std::exchange(reported_, current) != current;
}

FileWatch::Stamp FileWatch::stamp() const {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(path_, error);
    if (error) return std::nullopt;
    return std::pair(time, std::filesystem::file_size(path_, error));
}

}  // namespace inkey::system
