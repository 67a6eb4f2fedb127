// Teaches Embind to pass a std::vector as a plain array, Bytes as a Uint8Array, and a failure as a value.
#pragma once

#include <emscripten/bind.h>

#include <exception>
#include <type_traits>
#include <vector>

#include "interpreter/hosts/web/program_file.hpp"

namespace emscripten::internal {

template <typename Element>
struct TypeID<std::vector<Element>> : TypeID<val> {};

template <typename Element>
struct BindingType<std::vector<Element>> {
    using WireType = EM_VAL;
    static WireType toWireType(const std::vector<Element>& elements, rvp::default_tag) {
        return val::array(elements.begin(), elements.end()).release_ownership();
    }
    static std::vector<Element> fromWireType(WireType array) {
        return vecFromJSArray<Element>(val::take_ownership(array));
    }
};

template <>
struct TypeID<inkey::web::Bytes> : TypeID<val> {};

template <>
struct BindingType<inkey::web::Bytes> {
    using WireType = EM_VAL;
    static WireType toWireType(const inkey::web::Bytes& bytes, rvp::default_tag) {
        const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data.data());
        return val(typed_memory_view(bytes.data.size(), first)).call<val>("slice").release_ownership();
    }
    static inkey::web::Bytes fromWireType(WireType array) { return {val::take_ownership(array).as<std::string>()}; }
};

}  // namespace emscripten::internal

namespace inkey::web {

/// Gives {value} or {error}. An exception that reached JavaScript would leave the C++ stack pointer where it was.
template <typename Work>
emscripten::val outcomeOf(const Work& work) {
    emscripten::val outcome = emscripten::val::object();
    try {
        outcome.set("value", emscripten::val(work()));
    } catch (const std::exception& error) {
        outcome.set("error", std::string(error.what()));
    }
    return outcome;
}

}  // namespace inkey::web
