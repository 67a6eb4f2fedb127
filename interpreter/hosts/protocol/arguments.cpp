#include "interpreter/hosts/protocol/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <filesystem>

#include "interpreter/syntax/wording.hpp"

namespace inkey::protocol {
namespace {

bool isDeeperThan(const Json& value, int depth) {
    if (!value.is_structured()) return false;
    return depth == 0 || std::any_of(value.begin(), value.end(),
                                     [depth](const Json& inner) { return isDeeperThan(inner, depth - 1); });
}

[[noreturn]] void refuse(const std::string& name, std::string_view wanted) {
    throw driver::UserError(fmt::format("\"{}\" must be {}", name, wanted));
}

}  // namespace

Json parseMessage(std::string_view text) {
    Json message = Json::parse(text, nullptr, false);
    if (!message.is_object()) throw driver::UserError("a message must be a JSON object, in UTF-8");
    if (isDeeperThan(message, kDeepestJson))
        throw driver::UserError(fmt::format("a message can be at most {} levels deep", kDeepestJson));
    return message;
}

std::string percentDecoded(std::string text) {
    for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1))
        if (const auto byte = syntax::wholeNumber<std::uint8_t>(text.substr(at + 1, 2), 16))
            text.replace(at, 3, 1, static_cast<char>(*byte));
    return text;
}

std::string uriOfPath(std::string_view path) {
    std::string uri(kFileScheme);
    const std::filesystem::path spelled(path);
    std::string text = spelled.generic_string();
    // Editors write a drive's letter small.
    if (spelled.has_root_name()) text.replace(0, 1, {'/', static_cast<char>(std::tolower(text[0]))});
    for (const unsigned char byte : text)
        uri += std::isalnum(byte) || std::string_view("/-._~").find(byte) != std::string_view::npos
                   ? std::string(1, byte)
                   : fmt::format("%{:02X}", byte);
    return uri;
}

std::string pathOfUri(const std::string& uri) {
    const std::string path = percentDecoded(uri.substr(uri.starts_with(kFileScheme) ? kFileScheme.size() : 0));
    // As in file:///c%3A/game.bas, on a system that has drives.
    const bool hasDrive = path.starts_with('/') && std::filesystem::path(path.substr(1, 2)).has_root_name();
    return hasDrive ? std::filesystem::path(path.substr(1)).make_preferred().string() : path;
}

bool Arguments::has(const std::string& name) const { return object_.contains(name) && !object_[name].is_null(); }

bool Arguments::flag(const std::string& name, bool otherwise) const {
    return has(name) ? member(name, Json::value_t::boolean, "true or false").get<bool>() : otherwise;
}

std::string Arguments::text(const std::string& name, const std::optional<std::string>& otherwise) const {
    if (otherwise && !has(name)) return *otherwise;
    return member(name, Json::value_t::string, "a string").get<std::string>();
}

int Arguments::number(const std::string& name, std::optional<int> otherwise, int most) const {
    if (otherwise && !has(name)) return *otherwise;
    const std::string wanted = fmt::format("a whole number from 0 to {}", most);
    const auto value = member(name, Json::value_t::number_unsigned, wanted).get<std::uint64_t>();
    if (value > static_cast<std::uint64_t>(most)) refuse(name, wanted);
    return static_cast<int>(value);
}

int Arguments::signedNumber(const std::string& name, int otherwise) const {
    if (!has(name)) return otherwise;
    const Json& value = object_[name];
    if (!value.is_number_integer() || std::abs(value.get<double>()) > kLargestInteger)
        refuse(name, "a whole number");
    return value.get<int>();
}

Arguments Arguments::object(const std::string& name) const {
    static const Json kNothing;
    // Lua has one kind of table, so a client written in it may send an empty object as [].
    const bool isEmpty = !has(name) || object_[name].empty();
    return Arguments(isEmpty ? kNothing : member(name, Json::value_t::object, "an object"));
}

std::vector<Arguments> Arguments::objects(const std::string& name) const {
    std::vector<Arguments> all;
    for (const Json& each : list(name, Json::value_t::object, "an array of objects")) all.emplace_back(each);
    return all;
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
    return list(name, Json::value_t::string, "an array of strings").get<std::vector<std::string>>();
}

const Json& Arguments::member(const std::string& name, Json::value_t type, std::string_view wanted) const {
    if (!has(name) || object_[name].type() != type) refuse(name, wanted);
    return object_[name];
}

const Json& Arguments::list(const std::string& name, Json::value_t type, std::string_view wanted) const {
    static const Json kNone = Json::array();
    const Json& all = has(name) ? member(name, Json::value_t::array, wanted) : kNone;
    for (const Json& each : all)
        if (each.type() != type) refuse(name, wanted);
    return all;
}

}  // namespace inkey::protocol
