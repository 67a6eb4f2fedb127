// What the 48K and the 128K share: the processor, the keyboard, the tape and the addresses in the BASIC ROM.
#pragma once

#include <z80ex/z80ex.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <deque>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace reference {

using Bytes = std::vector<uint8_t>;

constexpr uint64_t kLookFrames = 7;  // the program finds the keyboard idle this long before a key goes down
constexpr uint64_t kHoldFrames = 5;

enum Rom : uint16_t {
    ErrorRestart = 0x0008,
    KeyScan = 0x028E,
    SaveBytes = 0x04C2,
    LoadBytes = 0x0556,
    SavePromptKey = 0x0981,
    ScrollPromptKey = 0x0CB3,
    RamCheck = 0x11DA,
    RamDone = 0x11EF,
    AutoList = 0x12A6,
    CallEditor = 0x12B1,
    ScanLine = 0x12B4,
    Report = 0x1303,
    WaitKey = 0x15DE,
    Statement = 0x1B29,
    RandomizeFromClock = 0x1E56,
    PauseHalt = 0x1F3D,
    Inkey = 0x2646,
    In = 0x34A8,
    Peek = 0x34AF,
    Usr = 0x34BB,
};
enum Sys : uint16_t {
    LAST_K = 23560,
    ERR_NR = 23610,
    FLAGS = 23611,
    TV_FLAG = 23612,
    PPC = 23621,
    SUBPPC = 23623,
    E_LINE = 23641,
    WORKSP = 23649,
    STKBOT = 23651,
    STKEND = 23653,
    SEED = 23670,
    FRAMES = 23672,
};

inline Z80EX_CONTEXT* cpu;
inline uint64_t now = 0;
inline std::array<uint8_t, 8> keyRows{};

// Each machine has its own map of memory, its own ports, and its own picture to share the memory with.
uint8_t& at(uint16_t address);
bool isContended(uint16_t address);
uint8_t readPort(uint16_t port);
void writePort(uint16_t port, uint8_t value);

struct Timing {
    uint64_t frame;
    uint64_t interrupt;  // How long it is asked for.
    int64_t firstPixel;
    int64_t scanLine;
};
constexpr Timing kTiming48{69888, 32, 14335, 224};
constexpr Timing kTiming128{70908, 36, 14361, 228};
// Each machine says which it is before it includes this file. As a constant, it costs no division.
constexpr Timing timing = REFERENCE_TIMING;

inline Bytes readFile(const std::string& path) {
    std::ifstream in(path, std::ios::binary);
    if (!in) {
        std::cerr << "cannot read " << path << "\n";
        std::exit(2);
    }
    return {std::istreambuf_iterator<char>(in), {}};
}
inline uint16_t word(uint16_t a) { return at(a) | at(a + 1) << 8; }
inline void setWord(uint16_t a, unsigned v) {
    at(a) = v;
    at(a + 1) = v >> 8;
}
inline uint16_t reg(Z80_REG_T r) { return z80ex_get_reg(cpu, r); }
inline void setReg(Z80_REG_T r, unsigned v) { z80ex_set_reg(cpu, r, v); }
inline void returnFromCall() {
    setReg(regPC, word(reg(regSP)));
    setReg(regSP, reg(regSP) + 2);
}

// Code in RAM has read the keyboard's port or LAST K.
inline bool codeLooked = false;
inline void noteLook() { codeLooked |= reg(regPC) >= 0x4000; }

inline uint8_t readKeysOrJoystick(uint16_t port) {
    if (port & 1) return (port & 0xFF) == 31 ? 0 : 0xFF;  // an idle Kempston joystick on port 31
    uint8_t value = 0xBF;                                 // issue 3 board
    noteLook();
    for (int row = 0; row < 8; ++row)
        if (!(port >> (8 + row) & 1)) value &= ~keyRows[row];
    return value;
}

inline void contend(uint16_t address) {
    if (!isContended(address)) return;
    const int64_t t = int64_t((now + z80ex_op_tstate(cpu)) % timing.frame) - timing.firstPixel;
    if (t < 0 || t >= 192 * timing.scanLine || t % timing.scanLine >= 128) return;
    if (const int delay = 6 - t % timing.scanLine % 8; delay > 0) z80ex_w_states(cpu, delay);
}

inline void createProcessor() {
    const auto read = [](Z80EX_CONTEXT*, Z80EX_WORD address, int, void*) -> Z80EX_BYTE {
        contend(address);
        if (address == LAST_K) noteLook();
        return at(address);
    };
    const auto write = [](Z80EX_CONTEXT*, Z80EX_WORD address, Z80EX_BYTE value, void*) {
        contend(address);
        if (address >= 0x4000) at(address) = value;
    };
    const auto in = [](Z80EX_CONTEXT*, Z80EX_WORD port, void*) { return readPort(port); };
    const auto out = [](Z80EX_CONTEXT*, Z80EX_WORD port, Z80EX_BYTE value, void*) { writePort(port, value); };
    const auto idleBus = [](Z80EX_CONTEXT*, void*) -> Z80EX_BYTE { return 0xFF; };
    cpu = z80ex_create(read, nullptr, write, nullptr, in, nullptr, out, nullptr, idleBus, nullptr);
}

inline void step() {
    do now += z80ex_step(cpu);
    while (z80ex_last_op_type(cpu));
    if (now % timing.frame < timing.interrupt) now += z80ex_int(cpu);
}

inline void press(char c) {
    static const std::string plain = "\1zxcvasdfgqwert1234509876poiuy\nlkjh \2mnb";
    static const std::string symbol = "\1:`?/\1\1\1\1\1\1\1\1<>!@#$%_)('&\";\1\1\1\1=+-^\1\1.,*";
    auto down = [](size_t i) { keyRows[i / 5] |= 1 << i % 5; };
    if (c >= 'A' && c <= 'Z') {
        down(0);
        c += 32;
    }
    if (size_t i = plain.find(c); i != plain.npos)
        down(i);
    else if (size_t j = symbol.find(c); j != symbol.npos) {
        down(36);
        down(j);
    } else {
        std::cerr << "no single key types '" << c << "'\n";
        std::exit(2);
    }
}

// A patient player: a key goes down only while the program is looking at the keyboard.
struct Player {
    std::deque<char> keys;
    uint64_t lookingSince = 0, releaseAt = 0;
    bool answered = false;  // A prompt that answers itself is no look at the keyboard.
    void look() {
        if (releaseAt || keys.empty()) return;
        if (!lookingSince) lookingSince = now;
        if (now - lookingSince < kLookFrames * timing.frame) return;
        press(keys.front());
        keys.pop_front();
        releaseAt = now + kHoldFrames * timing.frame;
    }
    void tick() {
        if (releaseAt && now >= releaseAt) {
            keyRows = {};
            releaseAt = lookingSince = 0;
        }
    }
    bool spent() const { return keys.empty() && !releaseAt && !(at(FLAGS) & 0x20); }
};

// Splits data into blocks that each start with a 16-bit length, as in a .tap file.
inline std::deque<Bytes> blocks(const Bytes& data) {
    std::deque<Bytes> out;
    for (size_t next = 0; next + 2 <= data.size();) {
        const size_t end = std::min(data.size(), next + 2 + (data[next] | data[next + 1] << 8));
        out.emplace_back(data.begin() + next + 2, data.begin() + end);
        next = end;
    }
    return out;
}

inline std::deque<Bytes> tape;
inline bool loadBlock() {
    if (tape.empty()) return false;
    const Bytes block = tape.front();
    tape.pop_front();
    const bool good = block.size() == reg(regDE) + 2u && block[0] == reg(regAF) >> 8;
    if (good && reg(regAF) & 1)
        for (unsigned i = 0; i < reg(regDE); ++i)
            if (uint16_t a = reg(regIX) + i; a >= 0x4000) at(a) = block[i + 1];
    if (good) setReg(regIX, reg(regIX) + reg(regDE));
    setReg(regAF, (reg(regAF) & ~1u) | good);
    returnFromCall();
    return true;
}

// Winds the tape to its first program and stops that from starting itself. Gives the line that it would start at.
inline unsigned insertTape(const Bytes& data) {
    tape = blocks(data);
    while (!tape.empty() && !(tape[0].size() == 19 && tape[0][0] == 0 && tape[0][1] == 0)) tape.pop_front();
    if (tape.size() < 2) {
        std::cerr << "the tape holds no program\n";
        std::exit(2);
    }
    const unsigned start = tape[0][14] | tape[0][15] << 8;
    tape[0][15] = 0x80;
    return start;
}

// Stands in for the person and the tape, with the BASIC ROM paged in. Gives how the run has ended, if it has.
inline const char* attend(Player& player, bool pinnedSeed) {
    const uint16_t bc = reg(regBC);
    if (std::exchange(codeLooked, false)) player.look();
    switch (reg(regPC)) {
    case Inkey: player.look(); break;
    case KeyScan:
        if (word(reg(regSP)) >= 0x4000) player.look();
        break;
    case In:
        if (!(bc & 1)) player.look();
        break;
    case Peek:
        if (bc == LAST_K) player.look();
        break;
    case PauseHalt:
    case WaitKey:
        if (reg(regPC) == PauseHalt ? bc : at(TV_FLAG) & 8) break;  // a timed pause, or a prompt not yet drawn
        if (std::exchange(player.answered, false)) break;
        if (player.spent()) return "waiting";
        player.look();
        break;
    case ScrollPromptKey:
    case SavePromptKey:
        at(LAST_K) = 'y';
        at(FLAGS) |= 0x20;
        player.answered = true;
        break;
    case RandomizeFromClock:
        if (pinnedSeed) returnFromCall();
        break;
    case SaveBytes: returnFromCall(); break;
    case LoadBytes: return loadBlock() ? nullptr : "tape";
    default: break;
    }
    return nullptr;
}

}  // namespace reference
