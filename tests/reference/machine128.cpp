// A 128K Spectrum with no window, in 128 BASIC: paging, the sound chip's registers and a keyboard. zxref.py drives
// it.
//
//   machine128 ROMS run FONT|- PROGRAM.tap KEYS FRAMES SEED|- OUT.scr
#include <cstdio>
#include <cstring>

#define REFERENCE_TIMING kTiming128
#include "common.hpp"

namespace {

using namespace reference;

constexpr uint64_t kFrame = timing.frame;
enum EditorRom : uint16_t { EditorReport = 0x0321, ReportWaitKey = 0x25E3, EditorWaitKey = 0x3683 };

Bytes roms;
std::array<std::array<uint8_t, 16384>, 8> ram;
uint8_t paging = 0;
uint8_t selected = 0;
std::array<uint8_t, 16> sound{};
uint64_t began = 0;
std::string soundLog;

bool basicRomIsIn() { return paging & 16; }
bool isAt(EditorRom address) { return !basicRomIsIn() && reg(regPC) == address; }
int bankAt(uint16_t a) { return a < 0x8000 ? 5 : a < 0xC000 ? 2 : paging & 7; }

void writeChip(uint8_t value) {
    static constexpr std::array<uint8_t, 16> kBits = {255, 15, 255, 15,  255, 15, 31,  255,
                                                      31,  31, 31,  255, 255, 15, 255, 255};
    sound[selected] = value & kBits[selected];
    if (!began || selected > 13) return;
    soundLog += (soundLog.empty() ? "[" : ",[") + std::to_string(double(now - began) / kFrame) + "," +
                std::to_string(selected) + "," + std::to_string(sound[selected]) + "]";
}

bool wantsKey() { return (isAt(EditorWaitKey) || isAt(ReportWaitKey)) && !(at(FLAGS) & 0x20); }

// Gives the editor each key as soon as it asks for one.
void type(const std::string& text) {
    for (const char key : text) {
        for (const uint64_t limit = now + 5000 * kFrame; !wantsKey(); step()) {
            if (basicRomIsIn() && reg(regPC) == LoadBytes) loadBlock();
            if (now < limit) continue;
            std::cerr << "the tape does not load\n";
            std::exit(2);
        }
        at(LAST_K) = key;
        at(FLAGS) |= 0x20;
    }
}

// Chooses 128 BASIC from the menu, loads the first program, and runs as far as that program's first line.
void loadAndStart(const Bytes& data) {
    const unsigned start = insertTape(data);
    const char cursorDown = 10;
    type({cursorDown, '\r'});
    type("load \"\"\r\r");  // the second ENTER goes from the report to the listing
    type(start < 10000 ? "cls: go to " + std::to_string(start) + "\r" : "run\r");
    setWord(PPC, 0xFFFE);
    for (const uint64_t limit = now + 500 * kFrame; word(PPC) > 9999; step()) {
        if (now < limit) continue;
        std::cerr << "the program did not start\n";
        std::exit(2);
    }
}

int run(char** arg) {
    if (std::strcmp(arg[0], "-") != 0) std::copy_n(readFile(arg[0]).begin(), 768, roms.begin() + 0x7D00);
    loadAndStart(readFile(arg[1]));
    const bool pinnedSeed = std::strcmp(arg[4], "-") != 0;
    if (pinnedSeed) setWord(SEED, std::stoul(arg[4]));
    setWord(FRAMES, 0);
    at(FRAMES + 2) = 0;
    began = now;

    Player player{{arg[2], arg[2] + std::strlen(arg[2])}};
    const uint64_t limit = now + std::stoull(arg[3]) * kFrame;
    const char* outcome = nullptr;
    for (; !outcome; player.tick()) {
        if (isAt(EditorReport) || (basicRomIsIn() && reg(regPC) == Report))
            outcome = "report";
        else if (basicRomIsIn())
            outcome = attend(player, pinnedSeed);
        if (!outcome && now >= limit) outcome = "limit";
        if (!outcome) step();
    }
    std::printf("{\"outcome\":\"%s\",\"frames\":%.2f,\"error\":%d,\"line\":%u,\"statement\":%u,\"sound\":[%s]}\n",
                outcome, double(now - began) / kFrame, uint8_t(at(ERR_NR) + 1), word(PPC), at(SUBPPC),
                soundLog.c_str());
    keyRows = {};
    if (std::strcmp(outcome, "report") == 0)
        for (const uint64_t printed = now + 10 * kFrame; now < printed;) step();
    std::ofstream(arg[5], std::ios::binary).write(reinterpret_cast<char*>(ram[paging & 8 ? 7 : 5].data()), 6912);
    return 0;
}

}  // namespace

uint8_t& reference::at(uint16_t address) {
    return address < 0x4000 ? roms[basicRomIsIn() * 0x4000 + address] : ram[bankAt(address)][address & 0x3FFF];
}

bool reference::isContended(uint16_t address) { return address >= 0x4000 && bankAt(address) % 2 == 1; }

uint8_t reference::readPort(uint16_t port) {
    if ((port & 0xC003) != 0xC001) return readKeysOrJoystick(port);
    return selected == 14 ? 0xFF : sound[selected];  // nothing on the keypad's port
}

void reference::writePort(uint16_t port, uint8_t value) {
    if (port & 2) return;
    if (port >= 0xC000)
        selected = value & 15;
    else if (port >= 0x8000)
        writeChip(value);
    else if (!(paging & 32))
        paging = value;
}

int main(int argc, char** argv) {
    if (argc != 9) {
        std::cerr << "run this through zxref.py\n";
        return 2;
    }
    roms = readFile(argv[1]);
    createProcessor();
    return run(argv + 3);
}
