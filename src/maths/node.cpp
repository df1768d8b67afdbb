#include "maths/node.h"

namespace reel {

std::vector<Role> rolesIn(const std::vector<Node>& row, bool afterOperand) {
    using enum Role;
    std::vector<Role> roles(row.size(), ordinary);
    Role start = afterOperand ? ordinary : opening;
    Role* before = &start;
    for (std::size_t index = 0; index < row.size(); ++index) {
        if (!row[index].isAtom()) {
            continue;
        }
        Role& role = roles[index] = row[index].role;
        if (role == binary && *before != ordinary && *before != closing && *before != inner) {
            role = ordinary;
        }
        if (*before == binary && (role == relation || role == closing || role == punctuation)) {
            *before = ordinary;
        }
        before = &role;
    }
    *before = *before == binary ? ordinary : *before;
    return roles;
}

}  // namespace reel
