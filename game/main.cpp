#include <exception>
#include <iostream>

#include "game/program.hpp"

int main(int count, char** arguments) {
    try {
        std::ios::sync_with_stdio(false);
        return lianqi::runProgram({arguments + 1, arguments + count}, std::cin, std::cout, std::cerr);
    } catch (const std::exception& failure) {
        std::cerr << "lianqi: " << failure.what() << '\n';
        return 1;
    }
}
