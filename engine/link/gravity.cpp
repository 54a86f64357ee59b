#include "engine/link/gravity.hpp"

namespace lianqi::link {

Message gravityLabel(Gravity gravity) {
    const std::array<Message, gravityNames.size()> labels{"Tiles stay put"_msg,
                                                          "Tiles fall down"_msg,
                                                          "Tiles float up"_msg,
                                                          "Tiles slide left"_msg,
                                                          "Tiles slide right"_msg,
                                                          "Left and right close in"_msg,
                                                          "Left and right part"_msg,
                                                          "Top and bottom close in"_msg,
                                                          "Top and bottom part"_msg,
                                                          "Tiles gather in the centre"_msg,
                                                          "Tiles scatter to the corners"_msg};
    return labels[static_cast<int>(gravity)];
}

} // namespace lianqi::link
