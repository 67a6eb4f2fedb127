// One pass over the lines: the bytes that it writes, the names that it defines and the errors that it finds.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "interpreter/assembler/assembler.hpp"
#include "interpreter/assembler/expression.hpp"

namespace inkey::assembler {

constexpr int kMemorySize = 0x10000;
constexpr std::size_t kDeepestNesting = 64;

/// Thrown to give up on a pass.
struct LimitReached {
    std::string cause;
};

struct Place {
    const std::string* file = nullptr;
    int line = 0;
};

struct Symbol {
    int value = 0;
    int pass = 0;  ///< The last that defined it.
    bool isVariable = false;
    Place place;
};
/// Each pass starts with what the one before it found.
using Symbols = std::unordered_map<std::string, Symbol>;

class Pass final : public Surroundings {
public:
    Pass(int number, Symbols& symbols) : number_(number), symbols_(symbols) {}

    int here() const override { return lineAddress_ % kMemorySize; }
    int valueOf(const std::string& name) override;
    bool isDefined(const std::string& name) const override;
    void complain(std::string cause) override;

    /// Where the next complaint belongs.
    Place place;

    /// Counts the characters that are read, skipped or expanded, and the bytes that are written.
    void spend(std::size_t work);
    void spendOn(std::span<const Token> tokens);

    int address() const { return address_; }
    void beginLine() { lineAddress_ = address_; }
    void setOrigin(int address);
    void emit(std::string_view bytes);

    void define(const std::string& name, int value, bool isVariable = false);
    /// For a PROC, or one expansion of a macro.
    void openScope(bool isProc);
    void makeLocal(const std::string& name);
    void endProc();
    void endExpansion();
    /// Complains of each that is still open in the innermost expansion, or outside all of them.
    void closeProcs();

    /// Its error takes the place of all the others.
    void giveUp(const LimitReached& limit) { errors_ = {errorAt(place, limit.cause)}; }
    /// Nothing if the pass gave no symbol a new value, and so has used only right ones.
    std::optional<Error> unsettled() const;
    /// All but the addresses of the lines.
    Assembly result() const;

private:
    struct Scope {
        int number = 0;
        std::optional<Place> proc;
        std::unordered_map<std::string, std::string> locals;
    };

    static Error errorAt(Place where, std::string cause) { return {*where.file, where.line, std::move(cause)}; }
    static Error neverSettles(const std::string& name, Place where);
    const std::string& scoped(const std::string& name) const;

    int number_;
    Symbols& symbols_;
    std::vector<Error> errors_;
    std::optional<Error> firstChange_;
    std::size_t work_ = 0;
    std::string memory_ = std::string(kMemorySize, '\0');
    std::string isWritten_ = std::string(kMemorySize + 1, 'n');
    int address_ = 0;
    int lineAddress_ = 0;
    bool hasOverflowed_ = false;  ///< Into other code, or out of memory. That is said once for each ORG.
    std::vector<Scope> scopes_;
    int scopeCount_ = 0;
};

}  // namespace inkey::assembler
