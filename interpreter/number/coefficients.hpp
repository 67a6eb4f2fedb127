// The coefficients of the ROM's Chebyshev series as five-byte numbers, highest order first.
#pragma once

#include <array>
#include <cstdint>

namespace inkey::number {

inline constexpr std::array<std::uint64_t, 6> kSinCoefficients{0x64'E6000000, 0x6C'1F0B0000, 0x73'8F38EE00,
                                                               0x79'1563BB23, 0x7E'920DCDED, 0x81'235D1BEA};

inline constexpr std::array<std::uint64_t, 12> kAtnCoefficients{
    0x60'B2000000, 0x63'0E000000, 0x65'E48D0000, 0x68'39BC0000, 0x6B'98FD0000, 0x6E'00367500,
    0x70'DBE8B400, 0x73'42C40000, 0x76'B50936BE, 0x79'36731B5D, 0x7C'D8DE63BE, 0x80'61A1B30C};

inline constexpr std::array<std::uint64_t, 12> kLnCoefficients{
    0x61'AC000000, 0x64'09000000, 0x66'DAA50000, 0x69'30C50000, 0x6C'90AA0000, 0x6E'706F6100,
    0x71'CBDA9600, 0x74'319FB400, 0x77'A0FE5CFC, 0x7A'1B43CA36, 0x7D'A79C7E5E, 0x80'6E238093};

inline constexpr std::array<std::uint64_t, 8> kExpCoefficients{0x63'36000000, 0x68'65660000, 0x6D'78654000,
                                                               0x72'6032C900, 0x77'21F7AF24, 0x7B'2FB0B014,
                                                               0x7E'7EBB9458, 0x81'3A7EF8CF};

}  // namespace inkey::number
