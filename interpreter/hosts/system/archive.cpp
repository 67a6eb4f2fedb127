#include "interpreter/hosts/system/archive.hpp"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zip.h>
#include <zlib.h>

#include <array>
#include <filesystem>
#include <memory>
#include <stdexcept>

#include "interpreter/source/load.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::system {
namespace {

constexpr std::string_view kGzipSignature = "\x1F\x8B";
constexpr std::string_view kZipSignature = "PK\x03\x04";

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

[[noreturn]] void refuseSize() {
    throw std::runtime_error(
        fmt::format("the archive unpacks to too much: the limit is {} MiB", source::kMaxFileSize >> 20));
}

void spend(Allowance& allowance, std::uint64_t bytes) {
    if (bytes > allowance.bytes) refuseSize();
    if (allowance.files == 0)
        throw std::runtime_error(fmt::format("the archive has too many files: the limit is {}", kMaxArchivedFiles));
    allowance.bytes -= bytes;
    --allowance.files;
}

/// Unpacks gzip's format or zlib's.
struct Inflater : z_stream {
    explicit Inflater(std::string_view bytes)
        : z_stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                   .avail_in = static_cast<uInt>(bytes.size())} {
        constexpr int kEitherHeader = 32;
        if (inflateInit2(this, MAX_WBITS + kEitherHeader) != Z_OK) throw std::bad_alloc();
    }
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;
    ~Inflater() { inflateEnd(this); }
};

/// The name that the file had when it was packed. Empty if that was not kept.
std::string nameInGzip(std::string_view bytes) {
    constexpr uInt kLongestName = 1024;
    std::array<char, kLongestName + 1> name{};
    gz_header header{.name = reinterpret_cast<Bytef*>(name.data()), .name_max = kLongestName};
    Inflater stream(bytes);
    inflateGetHeader(&stream, &header);
    // Z_BLOCK stops after the header, but zlib still wants somewhere to write.
    Bytef unused = 0;
    stream.next_out = &unused;
    inflate(&stream, Z_BLOCK);
    return name.data();
}

/// A .sna or a .z80 is known only by its extension, which game.gz does not show.
ArchivedFile unpackGzip(std::string_view bytes, const std::filesystem::path& name, Allowance& allowance) {
    std::optional<std::string> inside = inflated(bytes, allowance.bytes);
    if (!inside) refuseSize();
    spend(allowance, inside->size());
    std::filesystem::path inner = tape::formatOf(name).id == tape::Format::gz ? name.stem() : name.filename();
    if (!inner.has_extension()) inner += std::filesystem::path(nameInGzip(bytes)).extension();
    return {inner.string(), std::move(*inside)};
}

Zip openZip(std::string_view bytes) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> errorOwner(&error, zip_error_fini);
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    if (zip_t* const zip = zip_open_from_source(source, ZIP_RDONLY, &error)) return {zip, zip_discard};
    zip_source_free(source);
    const bool hasNoIndex = zip_error_code_zip(&error) == ZIP_ER_NOZIP;
    throw std::runtime_error(fmt::format("the archive is cut short or corrupt: {}",
                                         hasNoIndex ? "its list of files is missing" : zip_error_strerror(&error)));
}

/// Folders, and what a Mac adds beside each file.
bool isClutter(const std::filesystem::path& name) {
    return !name.has_filename() || name.string().starts_with("__MACOSX/") || name.filename() == ".DS_Store";
}

/// Reads no more than the size that the archive states, whether or not that is true.
ArchivedFile readEntry(zip_t* zip, const zip_stat_t& entry) {
    const auto failed = [&](std::string_view cause) {
        return ArchivedFile{entry.name, "", fmt::format("it cannot be unpacked: {}", cause)};
    };
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip, entry.index, 0), zip_fclose);
    if (!file) return failed(zip_strerror(zip));
    // Only a read at the very end tests the checksum.
    std::string bytes(entry.size, '\0');
    char beyond = 0;
    const zip_int64_t count = zip_fread(file.get(), bytes.data(), bytes.size());
    const zip_int64_t extra = count < 0 ? count : zip_fread(file.get(), &beyond, 1);
    if (extra < 0) return failed(fmt::format("it is corrupt ({})", zip_file_strerror(file.get())));
    if (extra > 0 || count != std::ssize(bytes)) return failed("it is not the size that the archive states");
    return {entry.name, std::move(bytes)};
}

std::vector<ArchivedFile> unpackZip(std::string_view bytes, Allowance& allowance) {
    const Zip zip = openZip(bytes);
    std::vector<zip_stat_t> entries;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(zip.get(), index, 0, &entry) != 0)
            throw std::runtime_error(fmt::format("the archive is corrupt: {}", zip_strerror(zip.get())));
        if (isClutter(entry.name)) continue;
        spend(allowance, entry.size);
        entries.push_back(entry);
    }
    if (entries.empty()) throw std::runtime_error("the archive holds no files");
    std::vector<ArchivedFile> files;
    files.reserve(entries.size());
    for (const zip_stat_t& entry : entries) files.push_back(readEntry(zip.get(), entry));
    return files;
}

}  // namespace

bool isArchive(std::string_view bytes, std::string_view name) {
    return bytes.starts_with(kGzipSignature) || bytes.starts_with(kZipSignature) ||
           (tape::formatOf(name).id == tape::Format::zip && bytes.starts_with("PK"));
}

std::vector<ArchivedFile> unpack(std::string_view bytes, std::string_view name, Allowance& allowance) {
    if (bytes.starts_with(kGzipSignature)) return {unpackGzip(bytes, name, allowance)};
    return unpackZip(bytes, allowance);
}

std::optional<std::string> inflated(std::string_view bytes, std::size_t limit) {
    Inflater stream(bytes);
    std::string inside;
    std::array<char, 1 << 15> buffer;
    for (;;) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = buffer.size();
        const int status = inflate(&stream, Z_NO_FLUSH);
        inside.append(buffer.data(), buffer.size() - stream.avail_out);
        if (inside.size() > limit) return std::nullopt;
        if (status == Z_BUF_ERROR) throw std::runtime_error("the packed data is cut short");
        if (status != Z_OK && status != Z_STREAM_END)
            throw std::runtime_error(
                fmt::format("the packed data is corrupt: {}", stream.msg ? stream.msg : zError(status)));
        if (status != Z_STREAM_END) continue;
        // Two .gz files joined together are one.
        if (!bytes.substr(bytes.size() - stream.avail_in).starts_with(kGzipSignature)) return inside;
        inflateReset(&stream);
    }
}

}  // namespace inkey::system
